// The user's files as this tab knows them. They are held in memory as well as in the database, so
// that the app still works when the browser will keep nothing.

import { signal } from "@preact/signals";
import { say } from "../messages";
import { type Edit, erase, newWriter, read, readAll, type StoredFile, write } from "./database";
import { record, strikeOut, unfinished } from "./journal";
import { freeName } from "./names";

export const files = signal<readonly StoredFile[]>([]);
/** The names of the files whose latest version the browser has refused to keep. */
export const unkept = signal<readonly string[]>([]);

const otherTabs = new BroadcastChannel("scoresheet.files");
/** The writers whose latest edit would be lost if the page were closed now. */
const atRisk = new Set<string>();
let hasAskedToPersist = false;

export function fileNamed(name: string | null): StoredFile | undefined {
  return files.peek().find((file) => file.name === name);
}

/** Puts a file, or nothing, under a name in memory. */
function hold(name: string, file: StoredFile | undefined): void {
  const others: StoredFile[] = files.peek().filter((other) => other.name !== name);
  files.value = file ? [...others, file] : others;
}

function markKept(name: string): void {
  if (unkept.peek().includes(name)) {
    unkept.value = unkept.peek().filter((other) => other !== name);
  }
}

function sayStorageFailed(error: unknown): void {
  const isFull: boolean = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause: string = isFull ? "storage is full" : "storage is blocked";
  say(
    "problem",
    `This browser's ${cause}, so your work is not being saved. ` +
      "You can carry on, but download it before you leave.",
  );
}

async function refresh(name: string): Promise<void> {
  const stored: StoredFile | undefined = await read(name);
  if (!unkept.peek().includes(name)) {
    hold(name, stored);
  }
}

/** Reads what the browser has kept, and from then on follows what other tabs do to it. */
export async function load(): Promise<void> {
  try {
    files.value = await readAll();
  } catch (error) {
    sayStorageFailed(error);
  }
  for (const edit of unfinished()) {
    await keep(edit);
  }
  otherTabs.onmessage = (event: MessageEvent<string>) =>
    refresh(event.data).catch(sayStorageFailed);
  addEventListener("beforeunload", (event) => {
    if (atRisk.size > 0 || unkept.peek().length > 0) {
      event.preventDefault();
    }
  });
}

/** Keeps an edit, and gives the name that it is kept under. A failure is said, and never thrown. */
export async function keep(edit: Edit): Promise<string> {
  const { name, writer } = edit.file;
  hold(name, edit.file);
  if (!record(edit)) {
    atRisk.add(writer);
  }
  try {
    const kept: StoredFile = await write(edit);
    strikeOut(kept);
    markKept(name);
    otherTabs.postMessage(kept.name);
    if (kept.name !== name) {
      hold(kept.name, kept);
      await refresh(name);
    }
    askToPersist();
    return kept.name;
  } catch (error) {
    if (!unkept.peek().includes(name)) {
      unkept.value = [...unkept.peek(), name];
      sayStorageFailed(error);
    }
    return name;
  } finally {
    atRisk.delete(writer);
  }
}

/** Without this a browser may clear the files when its disk is short of room. */
function askToPersist(): void {
  if (!hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => false);
  }
}

function isSameContent(one: StoredFile["content"], other: StoredFile["content"]): boolean {
  if (typeof one === "string" || typeof other === "string") {
    return one === other;
  }
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** Adds a file beside the others and never over one. If it is there already, that one is given. */
export async function add(
  wanted: string,
  kind: StoredFile["kind"],
  content: StoredFile["content"],
): Promise<StoredFile> {
  const namesakes = files.peek().filter((file) => [file.name, file.copyOf].includes(wanted));
  const same = namesakes.find((file) => isSameContent(file.content, content));
  if (same) {
    return same;
  }
  const taken: string[] = files.peek().map((file) => file.name);
  const name: string = freeName(wanted, taken);
  const copyOf: string | undefined = name === wanted ? undefined : wanted;
  const changedAt: number = Date.now();
  const file: StoredFile = {
    name,
    kind,
    content,
    copyOf,
    changedAt,
    writer: newWriter(),
    count: 0,
  };
  return fileNamed(await keep({ file })) ?? file;
}

export async function remove(name: string): Promise<void> {
  hold(name, undefined);
  markKept(name);
  for (const edit of unfinished().filter(({ file }) => file.name === name)) {
    strikeOut(edit.file);
  }
  await erase(name).catch(sayStorageFailed);
  otherTabs.postMessage(name);
}
