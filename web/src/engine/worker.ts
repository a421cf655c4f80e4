// Runs the library off the page's thread, so that typing never waits for it.

import { expose } from "comlink";
import load, { Engine } from "../../generated/engine";

let engine: Engine;

const calls = {
  /** Loads the library. It must have finished before any other call is made. */
  async start(): Promise<void> {
    await load();
    engine = new Engine();
  },
  putFile(name: string, bytes: Uint8Array | undefined): void {
    engine.putFile(name, bytes);
  },
  answer(request: string): string {
    return engine.answer(request);
  },
};

export type EngineCalls = typeof calls;

expose(calls);
