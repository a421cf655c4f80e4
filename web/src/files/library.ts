// Opens and closes the user's documents.

import { show } from "../document";

export async function start(): Promise<void> {}

export async function createDocument(name: string, text: string): Promise<void> {
  show(name, text);
}

export function closeDocument(): void {
  show(null, "");
}
