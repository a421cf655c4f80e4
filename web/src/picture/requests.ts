// What the picture asks of the library. `src/app/picture.rs` has the other end.

import { ask, type OpenText } from "../engine/client";

export type GameKind = "bowling" | "scrabble";

/** The kind of game that the cursor is in or nearest to, or null if the text has none. */
export function gameAtCursor(document: OpenText, cursor: number): Promise<GameKind | null> {
  return ask(document, "picture", { method: "kind", cursor });
}
