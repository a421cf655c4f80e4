// The database writes in its own time, and a page can be closed before it has. So each edit of a
// document is first noted here, at once, and the next start finishes any that are left.

import type { Edit, Version } from "./database";
import { keysStartingWith, note, recall } from "./preferences";

const PREFIX = "unsaved.";

/** Notes an edit in place of its writer's last, and says whether there was room for it. */
export function record(edit: Edit): boolean {
  const isText: boolean = typeof edit.file.content === "string";
  return isText && note("localStorage", PREFIX + edit.file.writer, edit);
}

/** Forgets the edit that made a version, unless its writer has made a later one. */
export function strikeOut({ writer, count }: Version): void {
  const edit: Edit | null = recall("localStorage", PREFIX + writer);
  if (edit && edit.file.count <= count) {
    note("localStorage", PREFIX + writer, null);
  }
}

/** The edits that the database may not have, with the oldest first. */
export function unfinished(): Edit[] {
  const keys: string[] = keysStartingWith("localStorage", PREFIX);
  const edits: Edit[] = keys.flatMap((key) => recall<Edit>("localStorage", key) ?? []);
  return edits.sort((one, other) => one.file.changedAt - other.file.changedAt);
}
