import type { JSX } from "preact";

/** The name, beside a tile that bears a strike. */
export function Wordmark(): JSX.Element {
  return (
    <span class="shell-wordmark">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="7" fill="var(--accent)" />
        <path
          d="M9 9l14 14M23 9L9 23"
          stroke="var(--on-accent)"
          stroke-width="3.5"
          stroke-linecap="round"
        />
      </svg>
      scoresheet
    </span>
  );
}
