import type { JSX } from "preact";

export function ScrabbleKeeper(): JSX.Element {
  return <p>ScrabbleKeeper</p>;
}
