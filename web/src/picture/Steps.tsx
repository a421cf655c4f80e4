import type { JSX } from "preact";
import { IconButton, type IconName } from "../controls/Icon";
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

function Step(props: { icon: IconName; label: string; place: number | null }): JSX.Element {
  const { icon, label, place } = props;
  const go = (): void => moveCursor(place ?? 0);
  return <IconButton icon={icon} label={label} isDisabled={place === null} onClick={go} />;
}

/** Buttons that move the cursor to the game or turn before and after. */
export function Steps({ noun, number, count, previous, next }: StepsProps): JSX.Element {
  return (
    <div class="picture-steps">
      <Step label={`Previous ${noun.toLowerCase()}`} place={previous} icon="Back" />
      <span aria-live="polite">{`${noun} ${number} of ${count}`}</span>
      <Step label={`Next ${noun.toLowerCase()}`} place={next} icon="Forward" />
    </div>
  );
}
