// What the rules panel asks of the library. `src/app/rules.rs` has the other end.

import { ask, type Change, type OpenText, type Table } from "../engine/client";

export type TableKind = "bowling" | "scrabble" | "letters" | "multipliers";

export interface TableChoice extends Table {
  isOwn: boolean;
}

export type Choices = Record<TableKind, TableChoice[]>;

export type Piece = { kind: "tile"; name: string } | { kind: "blank" } | { kind: "bingo" };

export interface ValuedPiece {
  piece: Piece;
  value: number;
  /** The value that it had before it was changed, if it was. */
  was: number | null;
}

/** What a game says of its rules. Only the library looks inside. */
export type OwnRules = Record<string, unknown>;

/** What a player, a team or a turn scores. A figure is null where the rules give none. */
export interface Scores {
  name: string;
  detail: string | null;
  old: number | null;
  new: number | null;
}

interface Effect {
  sides: Scores[];
  turns: Scores[];
  newWinner: string | null;
  problem: string | null;
  staleFigures: string | null;
  remarks: string[];
}

export interface View {
  game: number;
  key: string;
  kind: "bowling" | "scrabble";
  title: string | null;
  line: number;
  tables: { kind: TableKind; name: string | null }[];
  rack: ValuedPiece[];
  rules: OwnRules;
  isChanged: boolean;
  effect: Effect;
}

export type Edit =
  | { action: "pick"; kind: TableKind; table: string }
  | { action: "set"; piece: Piece; value: number }
  | { action: "step"; piece: Piece; by: number }
  | { action: "updateFigures" }
  | { action: "restore"; rules: OwnRules };

export interface Edited {
  change: Change;
  refusals: string[];
}

export function askChoices(document: OpenText): Promise<Choices> {
  return ask(document, "rules", { method: "choices" });
}

export function askView(
  document: OpenText,
  cursor: number,
  earlier: Record<string, OwnRules>,
): Promise<View> {
  return ask(document, "rules", { method: "view", cursor, earlier });
}

export function askEdit(document: OpenText, game: number, edits: Edit[]): Promise<Edited> {
  return ask(document, "rules", { method: "edit", game, edits });
}
