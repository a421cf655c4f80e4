import type { JSX } from "preact";

export function FileMenu(): JSX.Element {
  return <p>FileMenu</p>;
}
