import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Adjuster } from "./Adjuster";
import { figure, pieceName } from "./pieces";
import type { Edit, ValuedPiece } from "./requests";
import "./rack.css";

interface RackProps {
  pieces: ValuedPiece[];
  onEdit: (...edits: Edit[]) => void;
}

interface TileProps {
  valued: ValuedPiece;
  isChosen: boolean;
  onChoose: () => void;
}

/** The tiles are radio buttons, so the rack is one stop for the Tab key and arrows move along it. */
function Tile({ valued, isChosen, onChoose }: TileProps): JSX.Element {
  const { piece, value, was } = valued;
  const label = `${pieceName(piece)}, worth ${value}${was === null ? "" : `, was ${was}`}`;
  const faces = { tile: pieceName(piece), blank: "", bingo: "Bingo" };
  const face: string = faces[piece.kind];
  return (
    <label class="rules-tile" data-kind={piece.kind} data-long={face.length > 1}>
      <input
        type="radio"
        name="rules-tile"
        aria-label={label}
        checked={isChosen}
        onChange={onChoose}
      />
      <span class="rules-tile-face" aria-hidden="true">
        {was !== null && <s>{figure(was)}</s>}
        <b>{face}</b>
        <small>{figure(value)}</small>
      </span>
    </label>
  );
}

/** The tile that is worth most, which is the one that people most often want to change. */
function dearestTile(pieces: ValuedPiece[]): ValuedPiece | undefined {
  const tiles: ValuedPiece[] = pieces.filter(({ piece }) => piece.kind === "tile");
  return tiles.sort((first, second) => second.value - first.value)[0] ?? pieces[0];
}

function resets(pieces: ValuedPiece[]): Edit[] {
  return pieces.flatMap(({ piece, was }): Edit[] =>
    was === null ? [] : [{ action: "set", piece, value: was }],
  );
}

export function Rack({ pieces, onEdit }: RackProps): JSX.Element | null {
  const [chosenName, setChosenName] = useState<string>();
  const named: ValuedPiece | undefined = pieces.find(
    ({ piece }) => pieceName(piece) === chosenName,
  );
  const chosen: ValuedPiece | undefined = named ?? dearestTile(pieces);
  if (chosen === undefined) {
    return null;
  }
  const editChosen = (edit: Edit): void => {
    // Until now it may have been chosen only for its value, which is about to change.
    setChosenName(pieceName(chosen.piece));
    onEdit(edit);
  };
  const allResets: Edit[] = resets(pieces);
  return (
    <section class="rules-values" aria-label="Tile values">
      <div class="rules-rack" role="radiogroup" aria-label="Tile to change">
        {pieces.map((valued) => (
          <Tile
            key={pieceName(valued.piece)}
            valued={valued}
            isChosen={valued === chosen}
            onChoose={() => setChosenName(pieceName(valued.piece))}
          />
        ))}
      </div>
      <Adjuster key={pieceName(chosen.piece)} valued={chosen} onEdit={editChosen} />
      <div class="row rules-resets">
        <span class="soft">Tap a tile to change it.</span>
        <button
          type="button"
          class="button quiet"
          aria-disabled={allResets.length === 0}
          onClick={() => onEdit(...allResets)}
        >
          Reset all values
        </button>
      </div>
    </section>
  );
}
