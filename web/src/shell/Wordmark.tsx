import type { JSX } from "preact";

export function Wordmark(): JSX.Element {
  return (
    <span class="shell-wordmark">
      <img src="icon.svg" alt="" />
      scoresheet
    </span>
  );
}
