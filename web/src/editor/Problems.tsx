import type { JSX } from "preact";

export function Problems(): JSX.Element {
  return <p>Problems</p>;
}
