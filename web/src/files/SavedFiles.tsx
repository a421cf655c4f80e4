import type { JSX } from "preact";

export function SavedFiles(): JSX.Element {
  return <p>SavedFiles</p>;
}
