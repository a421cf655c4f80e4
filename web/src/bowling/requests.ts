// What keeping a bowling score asks of the library. `src/app/bowling.rs` has the other end.

import { ask, type Change, type OpenText, type Table } from "../engine/client";
import type { NewGame } from "../new-game/StartForm";
import { today } from "../new-game/today";

/** The most characters that a field takes for a bowler's name. */
export const LONGEST_NAME = 40;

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

export function askTables(document: OpenText): Promise<Table[]> {
  return ask(document, "bowling", { method: "tables" });
}

export function askNewGame(document: OpenText, table: string, names: string[]): Promise<NewGame> {
  return ask(document, "bowling", { method: "newGame", table, names, today: today() });
}

export function askKeypad(document: OpenText, place: Place): Promise<Keypad> {
  return ask(document, "bowling", { method: "keypad", place });
}

export function askAction(document: OpenText, place: Place, action: Action): Promise<Done> {
  return ask(document, "bowling", { method: "act", place, action });
}
