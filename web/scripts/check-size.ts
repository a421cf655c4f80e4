// Fails if the built site has grown too large to load over a phone's connection.

import { brotliMegabytes, gzippedMegabytes } from "./size";

const MOST_MEGABYTES = 1.5;

const megabytes: number = brotliMegabytes();
console.log(
  `dist is ${megabytes.toFixed(2)} MB with Brotli, and must be under ${MOST_MEGABYTES} MB`,
);
console.log(`from a host that has only gzip, it is ${gzippedMegabytes().toFixed(2)} MB`);
process.exitCode = megabytes < MOST_MEGABYTES ? 0 : 1;
