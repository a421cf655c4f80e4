// The examples on the first screen are the repository's own files.

import bowlingPuzzle from "../../../examples/bowling-puzzle.game?raw";
import familyNight from "../../../examples/family-night.game?raw";
import leagueNight from "../../../examples/league-night.game?raw";
import mistakes from "../../../examples/mistakes.game?raw";
import moveByMove from "../../../examples/move-by-move.game?raw";
import paperSheet from "../../../examples/paper-sheet.game?raw";
import scrabbleClub from "../../../examples/scrabble-club.game?raw";
import scrabblePuzzle from "../../../examples/scrabble-puzzle.game?raw";
import type { View } from "../picture/useScene";

export interface Example {
  title: string;
  about: string;
  text: string;
  /** What the picture opens on, if that is not the first game. */
  view?: View;
}

export const EXAMPLES: readonly Example[] = [
  { title: "League night", about: "Two bowling teams, with handicaps", text: leagueNight },
  { title: "Tuesday club", about: "Scrabble, move by move", text: moveByMove },
  { title: "The bowling puzzle", about: "Running totals, frame by frame", text: bowlingPuzzle },
  { title: "The Scrabble puzzle", about: "Scores from a finished board", text: scrabblePuzzle },
  { title: "House rules", about: "Scrabble with a cheaper Q and Z", text: familyNight },
  { title: "Spot the mistakes", about: "Common slips, each one explained", text: mistakes },
  { title: "A paper score sheet", about: "No board, only the adding-up", text: paperSheet },
  {
    title: "A club season",
    about: "Three weeks of results, and the standings",
    text: scrabbleClub,
    view: "standings",
  },
];
