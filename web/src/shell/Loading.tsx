import type { JSX } from "preact";
import { Wordmark } from "./Wordmark";

export function Loading(): JSX.Element {
  return (
    <main class="shell-notice shell-loading">
      <Wordmark />
      <p role="status">Loading…</p>
    </main>
  );
}
