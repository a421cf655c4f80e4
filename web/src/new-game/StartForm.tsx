import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../messages";
import "./new-game.css";

/** The document that the library writes for a new game. */
export interface NewGame {
  name: string;
  text: string;
}

export interface NewGameProps {
  onStart: (game: NewGame) => void;
}

interface Props extends NewGameProps {
  /** Asks the library for the game. There is none while the game cannot be started. */
  write: (() => Promise<NewGame>) | undefined;
  /** Why the game cannot be started, if the user needs to be told. */
  objection: string | undefined;
  children: ComponentChildren;
}

/** The fields of a new game above its Start button. A double tap starts only one game. */
export function StartForm({ write, objection, onStart, children }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const [isStarting, setIsStarting] = useState(false);

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    if (!write) {
      return;
    }
    setIsStarting(true);
    try {
      onStart(await write());
    } catch (error) {
      setRefusal(reasonOf(error));
      setIsStarting(false);
    }
  }

  return (
    <form class="form" onSubmit={start}>
      {children}
      <div class="new-game-start">
        <p class="refusal" role="alert">
          {objection ?? refusal}
        </p>
        <button type="submit" class="button primary" disabled={!write || isStarting}>
          Start
        </button>
      </div>
    </form>
  );
}
