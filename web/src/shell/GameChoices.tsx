import type { ComponentChildren, JSX } from "preact";
import type { GameKind } from "../picture/requests";
import { openForm } from "./navigation";
import "./choices.css";

const FRAMES = [
  { balls: "X", total: 20 },
  { balls: "7 /", total: 39 },
  { balls: "9 –", total: 48 },
] as const;

const TILES = [
  { letter: "P", value: 3 },
  { letter: "L", value: 1 },
  { letter: "A", value: 1 },
  { letter: "Y", value: 4 },
] as const;

interface ChoiceProps {
  kind: GameKind;
  title: string;
  /** The drawing above the title, which is only an ornament. */
  children: ComponentChildren;
}

function Choice({ kind, title, children }: ChoiceProps): JSX.Element {
  return (
    <button
      type="button"
      class={`shell-choice shell-choice-${kind}`}
      onClick={() => openForm(kind)}
    >
      <span class="shell-ornament" aria-hidden="true">
        {children}
      </span>
      <strong>{title}</strong>
    </button>
  );
}

export function GameChoices(): JSX.Element {
  return (
    <div class="shell-choices">
      <Choice kind="bowling" title="Score a bowling game">
        {FRAMES.map(({ balls, total }) => (
          <span key={total} class="shell-frame">
            <small>{balls}</small>
            {total}
          </span>
        ))}
      </Choice>
      <Choice kind="scrabble" title="Score a Scrabble game">
        {TILES.map(({ letter, value }) => (
          <span key={letter} class="shell-tile">
            {letter}
            <small>{value}</small>
          </span>
        ))}
      </Choice>
    </div>
  );
}
