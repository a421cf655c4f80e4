import type { JSX } from "preact";

/** Each icon is one stroked path on a grid of 24 by 24. */
const PATHS = {
  Back: "M15 5l-7 7 7 7",
  Close: "M6 6l12 12M18 6L6 18",
  Lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  Picture: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  Problems: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
  Rules: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  Score: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  Text: "M5 6h14M5 10h10M5 14h14M5 18h7",
  Undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="shell-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
