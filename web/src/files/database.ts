// The browser's store of files, which all its tabs share. Each call is one transaction.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { freeName } from "./names";

/** Tells one state of a file from every other. A writer is one spell of editing in one tab. */
export interface Version {
  writer: string;
  count: number;
}

export interface StoredFile extends Version {
  name: string;
  kind: "document" | "sheet" | "table" | "words";
  /** A document is text, and any other file keeps the bytes that it came with. */
  content: string | Uint8Array<ArrayBuffer>;
  changedAt: number;
  /** The name that it would have had, if another file had not had it already. */
  copyOf?: string;
}

/** A file to keep, and the version that it was made from if it is not new. */
export interface Edit {
  file: StoredFile;
  base?: Version;
}

interface Schema extends DBSchema {
  files: { key: string; value: StoredFile; indexes: { writer: string } };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("scoresheet", 1, {
    upgrade(created) {
      created.createObjectStore("files", { keyPath: "name" }).createIndex("writer", "writer");
    },
    terminated() {
      connection = undefined;
    },
  });
  return connection;
}

export function newWriter(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function isSameVersion(one?: Version, other?: Version): boolean {
  return one?.writer === other?.writer && one?.count === other?.count;
}

export async function readAll(): Promise<StoredFile[]> {
  return (await database()).getAll("files");
}

export async function read(name: string): Promise<StoredFile | undefined> {
  return (await database()).get("files", name);
}

export async function erase(name: string): Promise<void> {
  await (await database()).delete("files", name);
}

/**
 * Keeps a file, and gives it back as it was kept. It takes another name if it would replace a
 * version that its writer has not seen. To write the same edit twice does no harm.
 */
export async function write({ file, base }: Edit): Promise<StoredFile> {
  const { store, done } = (await database()).transaction("files", "readwrite");
  async function place(): Promise<StoredFile> {
    const own: StoredFile | undefined = await store.index("writer").get(file.writer);
    if (own && own.count >= file.count) {
      return own;
    }
    let kept: StoredFile = own ? { ...file, name: own.name, copyOf: own.copyOf } : file;
    const rival: StoredFile | undefined = own ? undefined : await store.get(file.name);
    if (rival && !isSameVersion(rival, base)) {
      const copyOf: string = file.copyOf ?? file.name;
      kept = { ...file, name: freeName(copyOf, await store.getAllKeys()), copyOf };
    }
    await store.put(kept);
    return kept;
  }
  const [kept] = await Promise.all([place(), done]);
  return kept;
}
