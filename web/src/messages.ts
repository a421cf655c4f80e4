// What the app has to tell the user. The shell shows these, and a screen reader reads them out.

import { signal } from "@preact/signals";

export interface Message {
  text: string;
  /** A problem stays until it is dismissed, and news goes by itself. */
  kind: "news" | "problem";
}

export const messages = signal<readonly Message[]>([]);

export function say(kind: Message["kind"], text: string): void {
  const others: Message[] = messages.value.filter((message) => message.text !== text);
  messages.value = [...others, { kind, text }];
}

export function dismiss(message: Message): void {
  messages.value = messages.value.filter((other) => other !== message);
}

/** What a failure has to say to the user. */
export function reasonOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
