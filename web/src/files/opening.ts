// Takes in the files that the user chooses or drops. The library says what each one is.

import { openText, wordList } from "../document";
import { putFile } from "../engine/client";
import { reasonOf, say } from "../messages";
import { newQueue, type Queue } from "../queue";
import type { StoredFile } from "./database";
import { openDocument } from "./editing";
import { add } from "./folder";
import { documentName, stemOf } from "./names";
import { type Note, notice } from "./notices";
import { askOpen, type Opened } from "./requests";

/** A file is held in memory more than once, which a phone cannot do with a larger one. */
const MOST_MEBIBYTES = 64;
/** Where the engine holds a file while it is looked at. No file of the user's is in a folder. */
const HELD_AT = ".opening/file";

/** What has come of the files so far. */
interface Outcome {
  documents: StoredFile[];
  notes: Note[];
}

export function addDocument(name: string, text: string): Promise<StoredFile> {
  // The editor has one kind of line end, and a text must compare equal to itself once it is there.
  return add(documentName(name), "document", text.replace(/\r\n?/g, "\n"));
}

async function identify(name: string, bytes: Uint8Array): Promise<Opened> {
  await putFile(HELD_AT, bytes);
  try {
    return await askOpen(openText.peek(), name, HELD_AT);
  } finally {
    await putFile(HELD_AT, undefined);
  }
}

function noteCopy(file: StoredFile, outcome: Outcome): void {
  if (file.copyOf) {
    outcome.notes.push({
      isError: false,
      message: `You already had a different ${file.copyOf}, so this one is ${file.name}.`,
      advice: "Other files go on using the first. To use this one, delete the first and rename it.",
    });
  }
}

async function takeDocument(name: string, text: string, outcome: Outcome): Promise<void> {
  const file: StoredFile = await addDocument(name, text);
  outcome.documents.push(file);
  noteCopy(file, outcome);
}

async function take(file: File, outcome: Outcome): Promise<void> {
  if (file.size > MOST_MEBIBYTES << 20) {
    throw new Error(`it is larger than ${MOST_MEBIBYTES} MiB; use the scoresheet command`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const opened: Opened = await identify(file.name, bytes);
  if (opened.kind === "document") {
    return takeDocument(file.name, opened.text, outcome);
  }
  if (opened.kind === "sheet") {
    outcome.notes = outcome.notes.concat(opened.notes);
    if (opened.text === null) {
      throw new Error("no game could be read from it");
    }
    const original: StoredFile = await add(file.name, "sheet", bytes);
    if (opened.notes.some((note) => note.isError)) {
      outcome.notes.unshift({
        isError: true,
        message: `Games with errors in ${file.name} may be missing from the new document.`,
        advice: `The original is in your files as ${original.name}. Mend it and open it again.`,
      });
    }
    return takeDocument(`${stemOf(file.name)}.game`, opened.text, outcome);
  }
  const kept: StoredFile = await add(file.name, opened.kind, bytes);
  if (opened.kind === "words") {
    wordList.value = kept.name;
    say("news", `Words are now checked against ${kept.name}.`);
  } else {
    noteCopy(kept, outcome);
    say("news", `Your games can now name the table ${kept.name}.`);
  }
}

async function takeAll(chosen: File[]): Promise<void> {
  const outcome: Outcome = { documents: [], notes: [] };
  for (const file of chosen) {
    await take(file, outcome).catch((error: unknown) => {
      const message = `${file.name} was not opened: ${reasonOf(error)}`;
      outcome.notes.unshift({ isError: true, message });
    });
  }
  const last: StoredFile | undefined = outcome.documents.at(-1);
  if (last) {
    openDocument(last);
  }
  if (outcome.documents.length > 1) {
    say("news", `${outcome.documents.length} documents were added to your files.`);
  }
  if (outcome.notes.length > 0) {
    notice.value = { title: "About what you opened", notes: outcome.notes, offers: [] };
  }
}

const enqueue: Queue = newQueue();

export function openFiles(chosen: File[]): void {
  // A sheet may name a table that comes with it, and is converted only once.
  const tables: File[] = chosen.filter((file) => /\.toml$/i.test(file.name));
  const others: File[] = chosen.filter((file) => !tables.includes(file));
  enqueue(() => takeAll([...tables, ...others]));
}

/** Lets files be dropped anywhere, ahead of the editor, which would paste them into its text. */
export function acceptDrops(): void {
  function intercept(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") {
      openFiles([...event.dataTransfer.files]);
    }
  }
  addEventListener("dragover", intercept, { capture: true });
  addEventListener("drop", intercept, { capture: true });
}
