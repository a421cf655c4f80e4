// Gives the engine the user's files, so that a document can include them and find its season.

import { effect } from "@preact/signals";
import { name, wordList } from "../document";
import { putFile } from "../engine/client";
import { isSameVersion, type StoredFile } from "./database";
import { files } from "./folder";
import { note, recall } from "./preferences";

/**
 * The files that the open document may see. Two copies of a league's week would count as two
 * nights, so only one copy of a document is among them: the open one, or else the original.
 */
function visibleFiles(all: readonly StoredFile[], openName: string | null): StoredFile[] {
  const open: StoredFile | undefined = all.find((file) => file.name === openName);
  const chosen = new Map<string, StoredFile>();
  for (const file of all.toSorted((one, other) => one.changedAt - other.changedAt)) {
    const family: string = file.kind === "document" ? (file.copyOf ?? file.name) : file.name;
    if (chosen.get(family)?.name !== family) {
      chosen.set(family, file);
    }
  }
  if (open) {
    chosen.set(open.copyOf ?? open.name, open);
  }
  // The open document's text goes with each request.
  return [...chosen.values()].filter((file) => file !== open);
}

function bytesOf({ content }: StoredFile): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export function supplyEngine(): void {
  let given = new Map<string, StoredFile>();
  effect(() => {
    const visible: StoredFile[] = visibleFiles(files.value, name.value);
    const wanted = new Map(visible.map((file) => [file.name, file]));
    for (const fileName of new Set([...given.keys(), ...wanted.keys()])) {
      const file: StoredFile | undefined = wanted.get(fileName);
      if (!isSameVersion(file, given.get(fileName))) {
        putFile(fileName, file && bytesOf(file));
      }
    }
    given = wanted;
  });
}

/** Brings back the word list that was chosen last, and remembers each later choice. */
export function keepWordList(): void {
  wordList.value = recall("localStorage", "words");
  effect(() => {
    const chosen: string | null = wordList.value;
    if (chosen !== null && !files.value.some((file) => file.name === chosen)) {
      wordList.value = null;
    }
  });
  effect(() => {
    note("localStorage", "words", wordList.value);
  });
}
