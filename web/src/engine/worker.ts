// Runs the library off the page's thread, so that typing never waits for it.

import { expose } from "comlink";
import load, { Engine } from "../../generated/engine";

const engine: Promise<Engine> = load().then(() => new Engine());

const calls = {
  async putFile(name: string, bytes: Uint8Array | undefined): Promise<void> {
    (await engine).putFile(name, bytes);
  },
  async answer(request: string): Promise<string> {
    return (await engine).answer(request);
  },
};

export type EngineCalls = typeof calls;

expose(calls);
