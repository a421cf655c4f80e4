// What the editor asks the library. `src/app/editing/` has the other end.

import { ask, type Change, type OpenText } from "../engine/client";

export interface Stretch {
  from: number;
  to: number;
}

export interface Decorations {
  colours: (Stretch & { role: string })[];
  scores: { at: number; label: string }[];
}

/** A place that a problem points to, with the text around it on its line. */
export interface Excerpt {
  /** The name of its file, unless that is the open document. */
  file: string | null;
  /** Where it starts, if it is in the open document. */
  at: number | null;
  line: number;
  before: string;
  marked: string;
  after: string;
  label: string | null;
}

export interface Fix {
  title: string;
  change: Change;
}

export interface Problem extends Stretch {
  kind: "error" | "warning" | "unfinished";
  code: string;
  message: string;
  place: Excerpt;
  others: Excerpt[];
  /** Arithmetic or a drawing, whose lines must stay as they are. */
  detail: string | null;
  help: string | null;
  fix: Fix | null;
}

/** The counts take in every problem, though only the first of very many are listed. */
export interface ProblemList {
  listed: Problem[];
  errors: number;
  warnings: number;
  unfinished: number;
}

interface ExplanationBlock {
  kind: "prose" | "example";
  text: string;
}

export interface Hover extends Stretch {
  text: string;
}

export interface Offer {
  change: Change;
  kind: "keyword" | "table" | "player";
  example: string | null;
}

export function askDecorations(document: OpenText, { from, to }: Stretch): Promise<Decorations> {
  return ask(document, "editor", { method: "decorations", from, to });
}

export function askProblems(document: OpenText): Promise<ProblemList> {
  return ask(document, "editor", { method: "problems" });
}

export function askExplanation(document: OpenText, code: string): Promise<ExplanationBlock[]> {
  return ask(document, "editor", { method: "explanation", code });
}

export function askHover(document: OpenText, at: number): Promise<Hover | null> {
  return ask(document, "editor", { method: "hover", at });
}

export function askCompletions(document: OpenText, at: number): Promise<Offer[]> {
  return ask(document, "editor", { method: "completions", at });
}

export function askTidy(document: OpenText): Promise<Change[]> {
  return ask(document, "editor", { method: "tidy" });
}
