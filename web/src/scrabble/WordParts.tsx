import type { JSX } from "preact";
import type { DraftTile, Preview, Turn } from "./requests";

/** The attributes of a field for tiles, which a phone must not correct into some other word. */
export const TILES_FIELD = {
  class: "field scrabble-tiles-field",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "characters",
  spellcheck: false,
} as const;

interface TilesProps {
  tiles: DraftTile[];
  blanks: number[];
  onChange: (blanks: number[]) => void;
}

/** The word as tiles. A tap on one that comes from the rack makes it a blank, or a letter again. */
export function DraftTiles({ tiles, blanks, onChange }: TilesProps): JSX.Element {
  function toggle(place: number): void {
    onChange(
      blanks.includes(place) ? blanks.filter((other) => other !== place) : [...blanks, place],
    );
  }
  return (
    <div class="scrabble-tiles">
      {tiles.map(({ letter, value, isBlank, typedAt }, index) => (
        <button
          key={index}
          type="button"
          aria-label={typedAt === null ? `${letter} is on the board` : `${letter} is a blank`}
          aria-pressed={typedAt === null ? undefined : isBlank}
          disabled={typedAt === null}
          // The word's field keeps the focus, so that the on-screen keyboard stays where it is.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => typedAt !== null && toggle(typedAt)}
        >
          {letter}
          <sub>{value}</sub>
        </button>
      ))}
    </div>
  );
}

interface OutcomeProps {
  preview: Preview | null;
  hasStart: boolean;
}

/** The play's score, or why it cannot be made, or else what to do next. */
export function Outcome({ preview, hasStart }: OutcomeProps): JSX.Element {
  const turn: Turn | undefined = preview?.outcome?.turns[0];
  const advice: string = hasStart
    ? "Type the whole word, or tap again to turn."
    : "Tap the square where the word starts.";
  return (
    <div class="scrabble-outcome" role="status" aria-label="This play">
      {!preview && <p class="soft">{advice}</p>}
      {turn && (
        <p class="scrabble-score">
          <strong>{turn.score}</strong> <span>makes {turn.total}</span>{" "}
          <span class="soft">Tap a tile if it is a blank.</span>
        </p>
      )}
      <Remarks preview={preview} />
    </div>
  );
}

/** What the library has against a move. */
export function Remarks({ preview }: { preview: Preview | null | undefined }): JSX.Element {
  return (
    <>
      {preview?.refusal && <p class="refusal">{preview.refusal}</p>}
      {preview?.outcome?.warnings.map((warning) => (
        <p key={warning} class="refusal scrabble-warning">
          {warning}
        </p>
      ))}
    </>
  );
}
