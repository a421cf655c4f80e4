import type { JSX } from "preact";
import { BowlingKeeper } from "../bowling/BowlingKeeper";
import { useAnswerAtCursor } from "../engine/useAnswer";
import { askGameKind } from "../picture/requests";
import { ScrabbleKeeper } from "../scrabble/ScrabbleKeeper";

/** The score keeper for the kind of game that the cursor is in. */
export function Keeper(): JSX.Element | null {
  const { answer, error } = useAnswerAtCursor(askGameKind);
  if (error) {
    return <p role="alert">{error}</p>;
  }
  switch (answer) {
    case "bowling":
      return <BowlingKeeper />;
    case "scrabble":
      return <ScrabbleKeeper />;
    case null:
      return (
        <p class="shell-notice soft">
          There is no game here yet. Type one in the text, or go back and start one.
        </p>
      );
    default:
      return null;
  }
}
