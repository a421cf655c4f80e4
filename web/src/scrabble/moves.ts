// Writes what happens at the board into the text, as the library words it.

import { applyAndFollow, openText } from "../document";
import type { Change, OpenText } from "../engine/client";
import { reasonOf, say } from "../messages";
import { askAnother, askPreview, askUndo, type Move } from "./requests";

/** Makes the changes that the library gives, and leaves the cursor in the game that they are in. */
async function edit(changesOf: (document: OpenText) => Promise<Change[]>): Promise<boolean> {
  const about: OpenText = openText.value;
  try {
    return applyAndFollow(about, await changesOf(about));
  } catch (error) {
    say("problem", reasonOf(error));
    return false;
  }
}

/** Writes a move into the text. It asks afresh, since the preview in sight may be a key behind. */
export function makeMove(action: Move, starter: number): Promise<boolean> {
  return edit(async (document) => {
    const { outcome, refusal } = await askPreview(document, action, starter);
    // A play's or an ending's refusal is shown by its own form.
    if (refusal && action.kind !== "play" && action.kind !== "end") {
      throw new Error(refusal);
    }
    return outcome?.changes ?? [];
  });
}

export function undoTurn(): Promise<boolean> {
  return edit(askUndo);
}

export function startAnother(): Promise<boolean> {
  return edit(askAnother);
}
