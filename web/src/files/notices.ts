// What was found in opening or writing files, which stays in a dialog until it has been read.

import { signal } from "@preact/signals";

export interface Note {
  isError: boolean;
  message: string;
  place?: string | null;
  advice?: string | null;
}

export interface Offer {
  label: string;
  take(): void;
}

interface Notice {
  title: string;
  notes: Note[];
  offers: Offer[];
}

export const notice = signal<Notice | null>(null);
