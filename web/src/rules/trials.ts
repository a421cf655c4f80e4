// Makes the panel's edits one after another, and remembers how each game was before the first.

import { applyChanges, cursor, openText, text } from "../document";
import type { Change, OpenText } from "../engine/client";
import { reasonOf, say } from "../messages";
import { newQueue, type Queue } from "../queue";
import { askEdit, type Edit, type Edited, type OwnRules, type View } from "./requests";

/** A game whose rules are being tried out. */
interface Trial {
  rules: OwnRules;
  /** The text before the first edit. It is null once anything else has changed the text too. */
  firstText: string | null;
  firstCursor: number;
  /** The text that the last edit left. */
  lastText: string;
}

/** The trials of each document by its name, and within that by each game's key. */
const trials = new Map<string, Map<string, Trial>>();

const enqueue: Queue = newQueue();

function trialsOf(name: string): Map<string, Trial> {
  const found: Map<string, Trial> = trials.get(name) ?? new Map();
  trials.set(name, found);
  return found;
}

/** The rules that a document's games had when the panel was first used on them. */
export function earlierRules(name: string): Record<string, OwnRules> {
  return Object.fromEntries([...trialsOf(name)].map(([key, trial]) => [key, trial.rules]));
}

/** Runs a job after all that were given before it, and says whether it did all that was asked. */
function attempt(job: () => Promise<boolean>): Promise<boolean> {
  return enqueue(job).catch((error: unknown) => {
    say("problem", reasonOf(error));
    return false;
  });
}

/** Makes a change, and begins the game's trial or brings it up to date. */
function applyAndRecord(about: OpenText, view: View, change: Change): void {
  const trial: Trial = trialsOf(about.name).get(view.key) ?? {
    rules: view.rules,
    firstText: about.text,
    firstCursor: cursor.value,
    lastText: about.text,
  };
  trialsOf(about.name).set(view.key, trial);
  applyChanges(about, [change]);
  trial.firstText = trial.lastText === about.text ? trial.firstText : null;
  trial.lastText = text.value;
}

async function write(name: string, view: View, edits: Edit[]): Promise<boolean> {
  // If the text changes while the library is at work, the same edits are worked out again.
  while (openText.value.name === name) {
    const about: OpenText = openText.value;
    const { change, refusals }: Edited = await askEdit(about, view.game, edits);
    if (openText.value !== about) {
      continue;
    }
    if (change.from < change.to || change.insert !== "") {
      applyAndRecord(about, view, change);
    }
    for (const refusal of refusals) {
      say("problem", refusal);
    }
    return refusals.length === 0;
  }
  return false;
}

/** Makes some edits as one step of the history. It gives false if any was refused. */
export function edit(view: View, ...edits: Edit[]): Promise<boolean> {
  const name: string = openText.value.name;
  return attempt(() => write(name, view, edits));
}

/** Gives the game its first rules again. Whatever has been typed or played since then stays. */
export function goBack(view: View): Promise<boolean> {
  const name: string = openText.value.name;
  return attempt(async () => {
    const trial: Trial | undefined = trialsOf(name).get(view.key);
    if (trial === undefined) {
      return true;
    }
    if (trial.firstText === null || trial.lastText !== text.value) {
      return write(name, view, [{ action: "restore", rules: trial.rules }]);
    }
    trialsOf(name).delete(view.key);
    const whole = { from: 0, to: trial.lastText.length, insert: trial.firstText };
    return applyChanges(openText.value, [whole], trial.firstCursor);
  });
}
