// Keeps a worker with a working engine in it, and the engine supplied with the user's files.
//
// After a panic or a lack of memory a WebAssembly instance cannot be trusted, so its worker is
// ended, and the next call starts another. The text comes with each request and the files are kept
// here, so nothing is lost with it.

import { type Remote, wrap } from "comlink";
import { say } from "../messages";
import { newQueue, type Queue } from "../queue";
import type { EngineCalls } from "./worker";

const NOT_LOADED =
  "The scorer could not be loaded. Check your connection and try again. No game has been lost.";
const STOPPED =
  "The scorer stopped and was restarted. A file may be damaged or too large. No game has been lost.";

interface Connection {
  worker: Worker;
  engine: Remote<EngineCalls>;
  /** Fails if the worker does, since a call to it would then never be answered. */
  failure: Promise<never>;
}

const files = new Map<string, Uint8Array>();
let current: Connection | undefined;
const enqueue: Queue = newQueue();

function connect(): Connection {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      reject(event);
    });
  });
  return { worker, engine: wrap(worker), failure };
}

/** Waits for work on a connection. If it fails, the worker is ended and the user is told. */
async function watch<Result>(
  connection: Connection,
  work: Promise<Result>,
  message: string,
): Promise<Result> {
  try {
    return await Promise.race([work, connection.failure]);
  } catch (cause) {
    connection.worker.terminate();
    current = undefined;
    say("problem", message);
    throw new Error(message, { cause });
  }
}

async function start(): Promise<Connection> {
  const connection: Connection = connect();
  await watch(connection, connection.engine.start(), NOT_LOADED);
  for (const [name, bytes] of files) {
    await watch(connection, connection.engine.putFile(name, bytes), STOPPED);
  }
  return connection;
}

/** Makes calls one at a time, so that one that breaks the engine takes no other with it. */
export function call<Result>(
  work: (engine: Remote<EngineCalls>) => Promise<Result>,
): Promise<Result> {
  return enqueue(async () => {
    current ??= await start();
    return watch(current, work(current.engine), STOPPED);
  });
}

/** Gives a file to this engine and to any later one, or with no bytes takes it away. */
export function keepFile(name: string, bytes: Uint8Array | undefined): Promise<void> {
  return call(async (engine) => {
    // A file that is too large for this engine must not be given to the next.
    files.delete(name);
    await engine.putFile(name, bytes);
    if (bytes) {
      files.set(name, bytes);
    }
  });
}
