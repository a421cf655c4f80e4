// The page's way to the library. `src/app/` in the repository's root has the other end.

import { signal } from "@preact/signals";
import { call, keepFile } from "./connection";

/** The parts of the app, each of which has requests of its own. */
type Part = "editor" | "picture" | "bowling" | "scrabble" | "rules" | "files";

/** The text that a request is about, and the name of the word list that is in use. */
export interface OpenText {
  name: string;
  text: string;
  words: string | null;
}

/** A change to a text. Places are counted in UTF-16 units from its start. */
export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** A rule table, as it is offered to the user. */
export interface Table {
  name: string;
  description: string;
}

export interface Request {
  method: string;
  [parameter: string]: unknown;
}

/** Goes up whenever a file beside the document changes, since any answer may then differ. */
export const filesVersion = signal(0);

/** Gives the library a file that documents may name, or with no bytes takes it away. */
export async function putFile(name: string, bytes: Uint8Array | undefined): Promise<void> {
  await keepFile(name, bytes);
  filesVersion.value += 1;
}

/** Asks the library about a text. A refusal is thrown, with a message that is meant for the user. */
export async function ask<Answer>(
  document: OpenText,
  part: Part,
  request: Request,
): Promise<Answer> {
  const question: string = JSON.stringify({ document, ask: { [part]: request } });
  const json: string = await call((engine) => engine.answer(question));
  const answer: { Ok: Answer } | { Err: string } = JSON.parse(json);
  if ("Err" in answer) {
    throw new Error(answer.Err);
  }
  return answer.Ok;
}
