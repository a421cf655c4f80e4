// Carries out taps one after another, each on the text that the one before it left. So a tap never
// depends on what the screen was showing, however fast they come.

import { computed, signal } from "@preact/signals";
import { applyAndFollow, cursor, name, openText, text } from "../document";
import type { OpenText } from "../engine/client";
import { reasonOf } from "../messages";
import { newQueue, type Queue } from "../queue";
import { type Action, askAction, type Done, type Place } from "./requests";

/** What the text cannot tell: the order in which balls were bowled, and who was picked. */
interface Memory {
  chosen: number | null;
  /** A bowler who was picked by hand, whose balls are the ones to take back. */
  picked: number | null;
  /** The bowler of each ball, oldest first. */
  trail: readonly number[];
}

const NOTHING: Memory = { chosen: null, picked: null, trail: [] };

const kept = signal({ text: "", cursor: 0, memory: NOTHING });

/** It holds only while the text and the cursor are as the last tap left them. */
const memory = computed<Memory>(() => {
  const isCurrent: boolean = kept.value.text === text.value && kept.value.cursor === cursor.value;
  return isCurrent ? kept.value.memory : NOTHING;
});

export const place = computed<Place>(() => {
  const { chosen, picked, trail } = memory.value;
  return { cursor: cursor.value, chosen, last: picked ?? trail.at(-1) ?? null };
});

/** Why the last tap did nothing, if it did not. */
export const refusal = signal<string | null>(null);

const enqueue: Queue = newQueue();

function remember(next: Memory): void {
  kept.value = { text: text.value, cursor: cursor.value, memory: next };
}

function memoryAfter(before: Memory, action: Action, { bowler, isUp }: Done): Memory {
  if (bowler === null) {
    return action.kind === "addBowler" ? before : NOTHING;
  }
  const chosen: number | null = isUp ? bowler : null;
  if (action.kind === "bowl") {
    return { chosen, picked: null, trail: [...before.trail, bowler] };
  }
  const undone: number = before.trail.lastIndexOf(bowler);
  return { ...before, chosen, trail: before.trail.filter((_, index) => index !== undone) };
}

async function carryOut(action: Action, fileName: string | null): Promise<void> {
  // If the text is typed in while the library works, the edit is worked out again.
  while (name.value === fileName) {
    const about: OpenText = openText.value;
    const before: Memory = memory.value;
    const done: Done = await askAction(about, place.value, action);
    if (applyAndFollow(about, [done.change])) {
      remember(memoryAfter(before, action, done));
      return;
    }
  }
}

/** Queues an action, and tells whether it was carried out. */
export function tap(action: Action): Promise<boolean> {
  const fileName: string | null = name.value;
  return enqueue(async () => {
    try {
      await carryOut(action, fileName);
      refusal.value = null;
      return true;
    } catch (error) {
      refusal.value = reasonOf(error);
      return false;
    }
  });
}

/** Makes a bowler the one who is up, until their frame ends. */
export function pick(bowler: number): void {
  enqueue(() => {
    refusal.value = null;
    remember({ ...memory.value, chosen: bowler, picked: bowler });
  });
}
