import type { JSX } from "preact";

export function NewBowlingGame(): JSX.Element {
  return <p>NewBowlingGame</p>;
}
