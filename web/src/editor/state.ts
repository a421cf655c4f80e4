// What the editor shares with the rest of the app.

import { signal } from "@preact/signals";
import { applyChanges, openText } from "../document";
import type { Change, OpenText } from "../engine/client";
import type { Answered } from "../engine/useAnswer";
import { reasonOf, say } from "../messages";
import { askTidy, type ProblemList } from "./requests";

/** The problems that are on show, with the text that they are for. */
export const problems = signal<Answered<ProblemList>>({});

/** A game that is still being played is no mistake. */
export function countMistakes({ answer }: Answered<ProblemList>): number {
  return answer ? answer.errors + answer.warnings : 0;
}

/** Lines up the text's columns, as one step of the history, or says why it cannot. */
export async function tidy(): Promise<void> {
  const about: OpenText = openText.value;
  try {
    const changes: Change[] = await askTidy(about);
    if (changes.length === 0) {
      say("news", "The text is tidy already.");
    } else if (applyChanges(about, changes)) {
      say("news", "Tidied.");
    }
  } catch (error) {
    say("news", `${reasonOf(error)}.`);
  }
}
