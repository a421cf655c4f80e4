import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";

/** How many megabytes the built site takes to download, with each file compressed. */
function megabytes(compress: (file: Buffer) => Buffer): number {
  const folder: string = fileURLToPath(new URL("../dist", import.meta.url));
  let bytes = 0;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path: string = join(folder, name);
    if (statSync(path).isFile()) {
      bytes += compress(readFileSync(path)).length;
    }
  }
  return bytes / 1_000_000;
}

export function brotliMegabytes(): number {
  return megabytes(brotliCompressSync);
}

export function gzippedMegabytes(): number {
  return megabytes(gzipSync);
}
