import type { JSX } from "preact";

export function NewScrabbleGame(): JSX.Element {
  return <p>NewScrabbleGame</p>;
}
