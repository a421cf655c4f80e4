import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAnswerAtCursor } from "../engine/useAnswer";
import { Board } from "./Board";
import { makeMove } from "./moves";
import { OtherMoves } from "./OtherMoves";
import { askPreview, type Game, type Move, type Play, type Preview, type Start } from "./requests";
import { Squares } from "./Squares";
import { DraftTiles, Outcome, TILES_FIELD } from "./WordParts";

/** A game in progress: the board, the word that is being typed on it, and the other moves. */
export function Playing({ game, starter }: { game: Game; starter: number }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [start, setStart] = useState<Start | null>(null);
  const [word, setWord] = useState("");
  const [blanks, setBlanks] = useState<number[]>([]);
  const move: Move | null = start && word.trim() ? { kind: "play", ...start, word, blanks } : null;
  const { answer } = useAnswerAtCursor(
    async (document) => move && askPreview(document, move, starter),
    [start, word, blanks, starter],
  );
  const shown: Preview | null = move && (answer ?? null);

  function setPlay(play: Play | null): void {
    setStart(play && { row: play.row, column: play.column, down: play.down });
    setWord(play?.word ?? "");
    setBlanks(play?.blanks ?? []);
  }

  function choose(row: number, column: number, canTurn: boolean): void {
    const isSame: boolean = start?.row === row && start.column === column;
    setStart({ row, column, down: isSame && start?.down !== canTurn });
    field.current?.focus({ preventScroll: true });
  }

  function type(typed: string): void {
    // A blank stays marked only while the letters up to it stay as they were.
    const isKept = (place: number): boolean =>
      typed.slice(0, place + 1) === word.slice(0, place + 1);
    setBlanks(blanks.filter(isKept));
    setWord(typed);
  }

  async function confirm(event: Event): Promise<void> {
    event.preventDefault();
    if (move && (await makeMove(move, starter))) {
      setPlay(null);
      // The focus goes back to the board, which puts the on-screen keyboard away.
      const section = field.current?.closest("section");
      section?.querySelector<HTMLElement>("td [tabindex='0']")?.focus({ preventScroll: true });
      section?.scrollIntoView({ block: "start" });
    }
  }

  const squareName: string | undefined =
    game.squares[start?.row ?? -1]?.[start?.column ?? -1]?.name;
  return (
    <>
      <Board drawing={game.board} draft={shown?.draft?.markup} isRefused={Boolean(shown?.refusal)}>
        <Squares
          squares={game.squares}
          start={start}
          onChoose={(row, column) => choose(row, column, true)}
          onType={(row, column) => choose(row, column, false)}
        />
      </Board>
      <form class="scrabble-word" onSubmit={confirm}>
        <div class="row">
          <button
            type="button"
            class="button scrabble-direction"
            disabled={!start}
            title="Change direction"
            onClick={() => start && choose(start.row, start.column, true)}
          >
            <small>{squareName}</small> {start?.down ? "Down" : "Across"}
          </button>
          <input
            {...TILES_FIELD}
            ref={field}
            aria-label="Word"
            placeholder="Word"
            enterkeyhint="done"
            value={word}
            onInput={(event) => type(event.currentTarget.value)}
          />
          {/* A disabled button would swallow an Enter that comes before the last key's preview. */}
          <button
            type="submit"
            class="button primary"
            aria-disabled={!move || Boolean(shown?.refusal)}
          >
            Confirm
          </button>
        </div>
        {shown?.draft && (
          <DraftTiles tiles={shown.draft.tiles} blanks={blanks} onChange={setBlanks} />
        )}
        <Outcome preview={shown} hasStart={start !== null} />
      </form>
      {shown?.outcome && (
        <pre class="scrabble-arithmetic">{shown.outcome.arithmetic.join("\n")}</pre>
      )}
      <OtherMoves game={game} starter={starter} onPlay={setPlay} />
    </>
  );
}
