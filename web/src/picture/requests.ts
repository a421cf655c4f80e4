// What the picture asks of the library. `src/app/picture.rs` has the other end.

import { ask, type OpenText } from "../engine/client";

export type GameKind = "bowling" | "scrabble";

/** The kind of game that the cursor is in or nearest to, or null if the text has none. */
export function askGameKind(document: OpenText, cursor: number): Promise<GameKind | null> {
  return ask(document, "picture", { method: "kind", cursor });
}

/** A bowler's line on the sheet, with the place of each frame that has been begun. */
export interface Line {
  start: number;
  end: number;
  frames: number[];
}

/** Why a game, or a part of it, is not drawn. It has no line if that is in another file. */
export interface Obstacle {
  message: string;
  help: string | null;
  line: number | null;
}

/** The report's drawing of one game, and the places in the text of its parts. */
export interface Drawing {
  /** There is none of a game that cannot be scored. */
  html: string | null;
  number: number;
  gameCount: number;
  previousGame: number | null;
  nextGame: number | null;
  hasStandings: boolean;
  obstacle: Obstacle | null;
  turns: number[];
  turnsPlayed: number;
  hasBest: boolean;
  lines: Line[];
  frameWidths: number[];
}

/** What there is to show of the whole document. */
export type Summary = "standings" | "figures";

export function askDrawing(document: OpenText, cursor: number): Promise<Drawing | null> {
  return ask(document, "picture", { method: "game", cursor });
}

/** The HTML of a summary, which is empty if no game counts towards it. */
export function askSummary(document: OpenText, summary: Summary): Promise<string> {
  return ask(document, "picture", { method: summary });
}

/** The report's stylesheet. */
export function askStyles(document: OpenText): Promise<string> {
  return ask(document, "picture", { method: "styles" });
}
