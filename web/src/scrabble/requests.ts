// What the Scrabble keeper asks of the library. `src/app/scrabble.rs` has the other end.

import { cursor } from "../document";
import { ask, type Change, type OpenText, type Request, type Table } from "../engine/client";
import type { NewGame } from "../new-game/StartForm";
import { today } from "../new-game/today";

export interface Rules extends Table {
  /** The description of the letters that the rules come with. */
  letters: string;
  fewestPlayers: number;
  mostPlayers: number;
}

export interface Choices {
  rules: Rules[];
  letters: Table[];
}

export interface Turn {
  player: string;
  action: string;
  /** The points, with their sign. */
  score: string;
  total: number;
}

/** The contents of an `svg` element, and where its squares are, in the drawing's own units. */
export interface Drawing {
  markup: string;
  width: number;
  height: number;
  margin: number;
  square: number;
}

export interface Game {
  players: { name: string; total: number }[];
  /** Who is to move. Before the first move it can be anyone. */
  next: number | null;
  turns: Turn[];
  board: Drawing;
  squares: { name: string; holds: string | null }[][];
  rackSize: number | null;
  hasWordList: boolean;
  withdrawable: Turn | null;
  canUndo: boolean;
  isOver: boolean;
  verdict: string | null;
  tieBreak: string | null;
}

/** Where a word starts, counted from 0, and which way it runs. */
export interface Start {
  row: number;
  column: number;
  down: boolean;
}

export interface Play extends Start {
  word: string;
  blanks: number[];
}

export type Move =
  | ({ kind: "play" } & Play)
  | { kind: "pass" | "withdraw" }
  | { kind: "exchange"; count: number | null }
  | { kind: "end"; out: number | null; racks: string[] };

export interface DraftTile {
  letter: string;
  value: number;
  isBlank: boolean;
  /** Its place in the typed word, unless it is on the board already. */
  typedAt: number | null;
}

/** A move has either an outcome or a refusal. A play's tiles come with both. */
export interface Preview {
  draft: { tiles: DraftTile[]; markup: string } | null;
  outcome?: { turns: Turn[]; arithmetic: string[]; warnings: string[]; changes: Change[] };
  refusal?: string;
}

interface BestPlay {
  label: string;
  score: number;
  play: Play;
}

/** Asks about the game that the cursor is in. */
function askOfGame<Answer>(document: OpenText, request: Request): Promise<Answer> {
  return ask(document, "scrabble", { ...request, cursor: cursor.peek() });
}

export function askChoices(document: OpenText): Promise<Choices> {
  return ask(document, "scrabble", { method: "choices" });
}

export function askNewGame(
  document: OpenText,
  players: string[],
  rules: string,
  letters: string | null,
): Promise<NewGame> {
  const game = { players, rules, letters, date: today() };
  return ask(document, "scrabble", { method: "start", ...game });
}

export function askGame(document: OpenText): Promise<Game> {
  return askOfGame(document, { method: "game" });
}

export function askPreview(document: OpenText, action: Move, starter: number): Promise<Preview> {
  return askOfGame(document, { method: "preview", action, starter });
}

export function askBestPlays(document: OpenText, rack: string): Promise<BestPlay[]> {
  return askOfGame(document, { method: "best", rack });
}

export function askUndo(document: OpenText): Promise<Change[]> {
  return askOfGame(document, { method: "undo" });
}

export function askAnother(document: OpenText): Promise<Change[]> {
  return askOfGame(document, { method: "another", date: today() });
}
