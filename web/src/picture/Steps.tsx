import type { JSX } from "preact";
import { moveCursor } from "../document";

interface StepsProps {
  /** What is stepped through. */
  noun: "Game" | "Turn";
  number: number;
  count: number;
  /** The places in the text that the two buttons lead to. */
  previous: number | null;
  next: number | null;
}

function Step(props: { label: string; place: number | null; path: string }): JSX.Element {
  const { label, place, path } = props;
  return (
    // A button that is really disabled would drop the keyboard's focus.
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      aria-disabled={place === null}
      onClick={() => place !== null && moveCursor(place)}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}

/** Buttons that move the cursor to the game or turn before and after. */
export function Steps({ noun, number, count, previous, next }: StepsProps): JSX.Element {
  return (
    <div class="picture-steps">
      <Step label={`Previous ${noun.toLowerCase()}`} place={previous} path="M13 4l-6 6 6 6" />
      <span aria-live="polite">{`${noun} ${number} of ${count}`}</span>
      <Step label={`Next ${noun.toLowerCase()}`} place={next} path="M7 4l6 6-6 6" />
    </div>
  );
}
