import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { Ending } from "./Ending";
import { makeMove, undoTurn } from "./moves";
import { askBestPlays, type Game, type Move, type Play } from "./requests";
import { TILES_FIELD } from "./WordParts";

type Panel = "Exchange" | "Best plays" | "End game";

/** More buttons than this would not be quicker than leaving the number out. */
const MOST_COUNTS_OFFERED = 12;

interface Props {
  game: Game;
  starter: number;
  /** Puts a play on the board to be confirmed, or takes the one that is there away. */
  onPlay: (play: Play | null) => void;
}

/** All that a player can do but lay a word. */
export function OtherMoves({ game, starter, onPlay }: Props): JSX.Element {
  const [panel, setPanel] = useState<Panel | null>(null);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [panel]);
  // A rack or an exchange is one player's, so it does not stay for the next.
  useEffect(() => setPanel(null), [game.turns.length]);

  async function make(move: Move): Promise<void> {
    if (await makeMove(move, starter)) {
      onPlay(null);
    }
  }

  const opener = (name: Panel): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-expanded={panel === name}
      onClick={() => setPanel(panel === name ? null : name)}
    >
      {name}
    </button>
  );
  return (
    <>
      <div class="actions">
        <button type="button" class="button" onClick={() => make({ kind: "pass" })}>
          Pass
        </button>
        {opener("Exchange")}
        <button type="button" class="button" disabled={!game.canUndo} onClick={undoTurn}>
          Undo
        </button>
        <button
          type="button"
          class="button"
          disabled={!game.withdrawable}
          onClick={() => make({ kind: "withdraw" })}
        >
          Challenged off
        </button>
        {game.hasWordList && opener("Best plays")}
        {opener("End game")}
      </div>
      {panel && (
        <div ref={card} class="card scrabble-card">
          {panel === "Exchange" && <Exchange rackSize={game.rackSize} onMove={make} />}
          {panel === "Best plays" && <BestPlays onPick={onPlay} />}
          {panel === "End game" && <Ending game={game} />}
        </div>
      )}
    </>
  );
}

interface ExchangeProps {
  rackSize: number | null;
  onMove: (move: Move) => void;
}

function Exchange({ rackSize, onMove }: ExchangeProps): JSX.Element {
  const length: number = Math.min(rackSize ?? 0, MOST_COUNTS_OFFERED);
  const counts: number[] = Array.from({ length }, (_, index) => index + 1);
  return (
    <fieldset>
      <legend>How many tiles go back?</legend>
      <div class="actions">
        {[...counts, null].map((count) => (
          <button
            key={count}
            type="button"
            class="button"
            onClick={() => onMove({ kind: "exchange", count })}
          >
            {count ?? "Don’t record"}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function BestPlays({ onPick }: { onPick: (play: Play) => void }): JSX.Element {
  const [rack, setRack] = useState("");
  const { answer, error } = useAnswer(
    async (document) => (rack.trim() ? askBestPlays(document, rack) : null),
    [rack],
  );
  return (
    <div class="form">
      <label>
        Rack, with ? for a blank
        <input
          {...TILES_FIELD}
          value={rack}
          onInput={(event) => setRack(event.currentTarget.value)}
        />
      </label>
      <p class="refusal" role="status">
        {error ?? (answer?.length === 0 ? "No word in the list can be played." : "")}
      </p>
      {answer?.map(({ label, score, play }) => (
        <button key={label} type="button" class="button scrabble-best" onClick={() => onPick(play)}>
          <span>{label}</span> <span>{score}</span>
        </button>
      ))}
    </div>
  );
}
