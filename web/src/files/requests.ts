// What opening and saving files asks of the library. `src/app/files/` has the other end.

import { ask, type OpenText } from "../engine/client";
import type { Note } from "./notices";

export type Opened =
  | { kind: "document"; text: string }
  | { kind: "sheet"; text: string | null; notes: Note[] }
  | { kind: "table" | "words" };

export type Format = "game" | "gcg" | "csv" | "html" | "svg";

/** The texts of the files that were made, which may be none, and all that was refused or lost. */
export interface Written {
  texts: string[];
  notes: Note[];
}

/** What a document takes from other files. */
export interface Needs {
  files: string[];
  hasSeason: boolean;
}

/** Asks what the user's file is, once its bytes have been put at the path `heldAt`. */
export function askOpen(document: OpenText, name: string, heldAt: string): Promise<Opened> {
  return ask(document, "files", { method: "open", name, heldAt });
}

export function askSave(document: OpenText, format: Format, cursor: number): Promise<Written> {
  return ask(document, "files", { method: "save", format, cursor });
}

export function askNeeds(document: OpenText): Promise<Needs> {
  return ask(document, "files", { method: "needs" });
}
