import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** How many megabytes the built site takes to download, with each file gzipped. */
export function gzippedMegabytes(): number {
  const folder: string = fileURLToPath(new URL("../dist", import.meta.url));
  let bytes = 0;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path: string = join(folder, name);
    if (statSync(path).isFile()) {
      bytes += gzipSync(readFileSync(path)).length;
    }
  }
  return bytes / 1_000_000;
}
