import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure, pieceName } from "./pieces";
import type { Edit, ValuedPiece } from "./requests";

interface AdjusterProps {
  valued: ValuedPiece;
  onEdit: (edit: Edit) => void;
}

/** Changes the value of one tile, or of the bingo. */
export function Adjuster({ valued, onEdit }: AdjusterProps): JSX.Element {
  const { piece, value, was } = valued;
  const name: string = pieceName(piece);
  // What is being typed stays in the field, even while it is not yet a number.
  const [draft, setDraft] = useState<string | null>(null);
  function onInput(field: HTMLInputElement): void {
    setDraft(field.value);
    if (Number.isSafeInteger(field.valueAsNumber)) {
      onEdit({ action: "set", piece, value: field.valueAsNumber });
    }
  }
  function press(edit: Edit): void {
    setDraft(null);
    onEdit(edit);
  }
  const stepper = (sign: string, verb: string, by: number): JSX.Element => (
    <button
      type="button"
      class="button rules-step"
      aria-label={`${verb} ${name}`}
      onClick={() => press({ action: "step", piece, by })}
    >
      {sign}
    </button>
  );
  return (
    <div class="card rules-adjuster">
      <b class="rules-adjusted" data-kind={piece.kind}>
        {name}
      </b>
      {stepper("−", "Lower", -1)}
      <input
        type="number"
        class="field"
        aria-label={`Value of ${name}`}
        aria-invalid={draft !== null && !Number.isSafeInteger(Number(draft))}
        value={draft ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget)}
        onBlur={() => setDraft(null)}
      />
      {stepper("+", "Raise", 1)}
      <button
        type="button"
        class="button quiet rules-reset"
        aria-label={was === null ? `Reset ${name}` : `Reset ${name} to ${was}`}
        aria-disabled={was === null}
        onClick={() => was !== null && press({ action: "set", piece, value: was })}
      >
        Reset{was !== null && <small>to {figure(was)}</small>}
      </button>
    </div>
  );
}
