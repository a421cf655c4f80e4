// What keeping a bowling score asks of the library. `src/app/bowling.rs` has the other end.

import { ask, type Change, type OpenText } from "../engine/client";

export interface Table {
  name: string;
  description: string;
}

/** What is said of a ball besides its key. */
export type Flag = "split" | "foul";

export interface Key {
  label: string;
  kind: "count" | "named" | "strike" | "spare" | "miss" | "foul";
  pins: number;
  isLegal: boolean;
  legalFlags: Flag[];
}

/** A bowler's line. Its numbers count from 1. */
export interface Bowler {
  name: string;
  /** Which game of the bowler's series this is. */
  game: number;
  line: number;
  total: number | null;
  fault: string | null;
  next: { frame: number; ball: number } | null;
}

export interface Keypad {
  bowlers: Bowler[];
  up: number | null;
  keys: Key[];
  flags: Flag[];
  undo: { name: string; ball: string } | null;
  result: string | null;
  canRepeat: boolean;
}

/** The game, the bowler who was picked to bowl, and the one whose ball is taken back first. */
export interface Place {
  cursor: number;
  chosen: number | null;
  last: number | null;
}

export type Action =
  | { kind: "bowl"; label: string; flag: Flag | null }
  | { kind: "takeBack" }
  | { kind: "addBowler"; name: string }
  | { kind: "anotherGame"; today: string };

/** An edit, with the bowler whose balls it changes and whether that bowler is up after it. */
export interface Done {
  change: Change;
  bowler: number | null;
  isUp: boolean;
}

/** The date where the user is, as in `2026-03-06`. */
export function today(): string {
  const now = new Date();
  const atMidnight = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return atMidnight.toISOString().slice(0, 10);
}

export function listTables(document: OpenText): Promise<Table[]> {
  return ask(document, "bowling", { method: "tables" });
}

export function writeNewGame(
  document: OpenText,
  table: string,
  names: string[],
): Promise<{ name: string; text: string }> {
  return ask(document, "bowling", { method: "newGame", table, names, today: today() });
}

export function showKeypad(document: OpenText, place: Place): Promise<Keypad> {
  return ask(document, "bowling", { method: "keypad", place });
}

export function workOut(document: OpenText, place: Place, action: Action): Promise<Done> {
  return ask(document, "bowling", { method: "act", place, action });
}
