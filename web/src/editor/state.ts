import { signal } from "@preact/signals";

export const problemCount = signal({ errors: 0, warnings: 0 });

export async function tidy(): Promise<void> {}
