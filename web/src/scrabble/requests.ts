// What the Scrabble keeper asks of the library. `src/app/scrabble.rs` has the other end.

import { today } from "../bowling/requests";
import { applyChanges, cursor, openText } from "../document";
import { ask, type Change, type OpenText, type Request } from "../engine/client";
import { reasonOf, say } from "../messages";

export interface Table {
  name: string;
  description: string;
}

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

export interface BestPlay {
  label: string;
  score: number;
  play: Play;
}

/** Asks about the game that the cursor is in. */
function askOfGame<Answer>(document: OpenText, request: Request): Promise<Answer> {
  return ask(document, "scrabble", { ...request, cursor: cursor.peek() });
}

export function choices(document: OpenText): Promise<Choices> {
  return ask(document, "scrabble", { method: "choices" });
}

export function opening(
  players: string[],
  rules: string,
  letters: string | null,
): Promise<{ name: string; text: string }> {
  const game = { players, rules, letters, date: today() };
  return ask(openText.value, "scrabble", { method: "start", ...game });
}

export function keptGame(document: OpenText): Promise<Game> {
  return askOfGame(document, { method: "game" });
}

export function preview(document: OpenText, action: Move, starter: number): Promise<Preview> {
  return askOfGame(document, { method: "preview", action, starter });
}

export function bestPlays(document: OpenText, rack: string): Promise<BestPlay[]> {
  return askOfGame(document, { method: "best", rack });
}

/** Makes the changes that the library gives, and leaves the cursor in the game that they are in. */
async function edit(changesOf: (document: OpenText) => Promise<Change[]>): Promise<boolean> {
  const about: OpenText = openText.value;
  try {
    const changes: Change[] = await changesOf(about);
    const first: Change | undefined = changes[0];
    return first !== undefined && applyChanges(about, changes, first.from + first.insert.length);
  } catch (error) {
    say("problem", reasonOf(error));
    return false;
  }
}

/** Writes a move into the text. It asks afresh, since the preview in sight may be a key behind. */
export function makeMove(action: Move, starter: number): Promise<boolean> {
  return edit(async (document) => {
    const { outcome, refusal } = await preview(document, action, starter);
    // A play's or an ending's refusal is shown by its own form.
    if (refusal && action.kind !== "play" && action.kind !== "end") {
      throw new Error(refusal);
    }
    return outcome?.changes ?? [];
  });
}

export function undoTurn(): Promise<boolean> {
  return edit((document) => askOfGame(document, { method: "undo" }));
}

export function startAnother(): Promise<boolean> {
  return edit((document) => askOfGame(document, { method: "another", date: today() }));
}
