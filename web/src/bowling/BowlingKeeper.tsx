import type { JSX } from "preact";

export function BowlingKeeper(): JSX.Element {
  return <p>BowlingKeeper</p>;
}
