import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswerAtCursor } from "../engine/useAnswer";
import { Board } from "./Board";
import { startAnother, undoTurn } from "./moves";
import { Players, Turns } from "./Players";
import { Playing } from "./Playing";
import { askGame, type Game } from "./requests";
import "./scrabble.css";

/** Keeps the score of the Scrabble game at the cursor. Every move becomes a line of the text. */
export function ScrabbleKeeper(): JSX.Element | null {
  const { answer: game, error } = useAnswerAtCursor(askGame);
  const [chosenStarter, setStarter] = useState(0);
  if (error) {
    return (
      <p class="card scrabble-card scrabble-sentence" role="status">
        {error}.
      </p>
    );
  }
  if (!game) {
    return null;
  }
  const starter: number = chosenStarter < game.players.length ? chosenStarter : 0;
  return (
    <section class="scrabble" aria-label="Scrabble score keeper">
      <Players game={game} starter={starter} onChooseStarter={setStarter} />
      {game.isOver ? <Result game={game} /> : <Playing game={game} starter={starter} />}
      <Turns turns={game.turns.toReversed()} label="Turns, latest first" />
    </section>
  );
}

function Result({ game }: { game: Game }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The form that ended the game has gone, and the focus with it.
  useEffect(() => {
    heading.current?.closest("section")?.scrollIntoView({ block: "start" });
    if (document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
  }, []);
  return (
    <>
      <div class="card scrabble-card scrabble-result">
        <h2 ref={heading} tabIndex={-1}>
          {game.verdict ?? "The game is over"}
        </h2>
        {game.tieBreak && <p class="soft">{game.tieBreak}</p>}
        <div class="actions">
          <button type="button" class="button primary" onClick={startAnother}>
            Another game
          </button>
          <button type="button" class="button" disabled={!game.canUndo} onClick={undoTurn}>
            Undo
          </button>
        </div>
      </div>
      <Board drawing={game.board} />
    </>
  );
}
