import type { JSX } from "preact";

export function RulesPanel(): JSX.Element {
  return <p>RulesPanel</p>;
}
