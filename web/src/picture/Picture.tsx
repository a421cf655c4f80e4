import type { JSX } from "preact";

export function Picture(): JSX.Element {
  return <p>Picture</p>;
}
