// Fails if the built site has grown too large to load over a phone's connection.

import { gzippedMegabytes } from "./size";

const MOST_MEGABYTES = 1.5;

const megabytes: number = gzippedMegabytes();
console.log(`dist is ${megabytes.toFixed(2)} MB gzipped, and must be under ${MOST_MEGABYTES} MB`);
process.exitCode = megabytes < MOST_MEGABYTES ? 0 : 1;
