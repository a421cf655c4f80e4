// Small notes in the browser's quick storage. It may be full or blocked, and the app must go on
// without it. A failure is not reported here, since the files themselves are in the database.

type Area = "localStorage" | "sessionStorage";

export function recall<Value>(area: Area, key: string): Value | null {
  try {
    return JSON.parse(window[area].getItem(`scoresheet.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Keeps a value, or with null forgets it. It says whether that could be done. */
export function note(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === null) {
      window[area].removeItem(`scoresheet.${key}`);
    } else {
      window[area].setItem(`scoresheet.${key}`, JSON.stringify(value));
    }
    return true;
  } catch {
    return false;
  }
}

export function keysStartingWith(area: Area, start: string): string[] {
  try {
    const keys: string[] = Object.keys(window[area]);
    const own: string[] = keys.filter((key) => key.startsWith(`scoresheet.${start}`));
    return own.map((key) => key.slice("scoresheet.".length));
  } catch {
    return [];
  }
}
