import type { JSX } from "preact";

export function Editor(): JSX.Element {
  return <p>Editor</p>;
}
