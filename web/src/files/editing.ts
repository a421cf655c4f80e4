// Keeps the open document as it is typed, and gives it a place in the browser's history.

import { effect, untracked } from "@preact/signals";
import { cursor, moveCursor, name, show, text } from "../document";
import { say } from "../messages";
import { newWriter, type StoredFile, type Version } from "./database";
import { add, fileNamed, keep, remove, unkept } from "./folder";
import { documentName } from "./names";
import { note, recall } from "./preferences";

/** One spell of editing: the version that it began from, and the latest that it has made. */
interface Spell {
  base: Version;
  writer: string;
  latest: StoredFile;
}

let spell: Spell | undefined;
let isGoingBack = false;

function beginSpell(file: StoredFile): void {
  spell = { base: { writer: file.writer, count: file.count }, writer: newWriter(), latest: file };
}

/** The first screen and the open document are two entries of the history, and never more. */
export function markHistory(): void {
  if (isGoingBack || name.peek() === null) {
    return;
  }
  const state = { document: name.peek() };
  if (history.state) {
    history.replaceState(state, "");
  } else {
    history.pushState(state, "");
  }
}

export function openDocument(file: StoredFile): void {
  const place: number | null = recall("sessionStorage", `cursor.${file.name}`);
  spell = undefined;
  show(file.name, String(file.content));
  moveCursor(place ?? 0);
  beginSpell(file);
  markHistory();
}

function showFirstScreen(): void {
  spell = undefined;
  show(null, "");
}

export function closeDocument(): void {
  showFirstScreen();
  if (history.state?.document && !isGoingBack) {
    isGoingBack = true;
    history.back();
  }
}

/** Shows the document that the current entry of the history names, or else the first screen. */
export function followHistory(): void {
  const file: StoredFile | undefined = fileNamed(history.state?.document);
  if (file) {
    openDocument(file);
  } else {
    showFirstScreen();
  }
}

async function save(own: Spell, content: string): Promise<void> {
  const { latest, writer, base } = own;
  own.latest = { ...latest, content, writer, count: latest.count + 1, changedAt: Date.now() };
  const keptName: string = await keep({ file: own.latest, base });
  if (keptName === latest.name || keptName === own.latest.name) {
    return;
  }
  own.latest = { ...own.latest, name: keptName, copyOf: latest.copyOf ?? latest.name };
  say(
    "problem",
    `${latest.name} was changed in another tab. Both are kept, and this one is now ${keptName}.`,
  );
  if (spell === own) {
    name.value = keptName;
    markHistory();
  }
}

/** Gives the open document another name, or throws the reason why it cannot have that one. */
export async function rename(stem: string, extension: string): Promise<void> {
  const oldName: string | null = name.peek();
  const wanted: string = documentName(stem.endsWith(extension) ? stem : stem + extension);
  if (oldName === null || wanted === oldName) {
    return;
  }
  if (fileNamed(wanted)) {
    throw new Error(`There is already a file called ${wanted}.`);
  }
  const own: StoredFile | undefined = spell?.latest;
  const renamed: StoredFile = await add(wanted, "document", text.peek());
  beginSpell(renamed);
  name.value = renamed.name;
  markHistory();
  // The old file stays if the new one could not be kept, or if another tab has changed it.
  if (!unkept.peek().includes(renamed.name) && fileNamed(oldName)?.content === own?.content) {
    await remove(oldName);
  }
}

export function watchDocument(): void {
  effect(() => {
    const content: string = text.value;
    untracked(() => {
      if (spell && content !== spell.latest.content) {
        save(spell, content);
      }
    });
  });
  effect(() => {
    if (name.value !== null) {
      note("sessionStorage", `cursor.${name.value}`, cursor.value);
    }
  });
  addEventListener("popstate", () => {
    if (isGoingBack) {
      isGoingBack = false;
      markHistory();
    } else if (location.hash === "") {
      followHistory();
    }
  });
}
