import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The attributes of a field for a person's name. */
export const NAME_FIELD = { class: "field", autocomplete: "off", autocapitalize: "words" } as const;

interface Props {
  legend: string;
  noun: "Bowler" | "Player";
  names: string[];
  maxLength: number;
  canAdd: boolean;
  canRemove: boolean;
  onChange: (names: string[]) => void;
}

/** A field for each name. One that is added takes the focus. */
export function Names(props: Props): JSX.Element {
  const { legend, noun, names, maxLength, canAdd, canRemove, onChange } = props;
  const list = useRef<HTMLFieldSetElement>(null);
  const lastCount = useRef(names.length);
  useLayoutEffect(() => {
    if (names.length > lastCount.current) {
      list.current?.querySelectorAll("input")[names.length - 1]?.focus();
    }
    lastCount.current = names.length;
  }, [names.length]);
  return (
    <fieldset ref={list} class="new-game-names">
      <legend>{legend}</legend>
      {names.map((name, index) => (
        <div class="row" key={index}>
          <input
            {...NAME_FIELD}
            aria-label={`${noun} ${index + 1}`}
            placeholder={`${noun} ${index + 1}`}
            maxLength={maxLength}
            value={name}
            onInput={(event) => onChange(names.with(index, event.currentTarget.value))}
          />
          {canRemove && (
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
              onClick={() => onChange(names.toSpliced(index, 1))}
            >
              Remove
            </button>
          )}
        </div>
      ))}
      {canAdd && (
        <button type="button" class="button quiet" onClick={() => onChange([...names, ""])}>
          {`Add a ${noun.toLowerCase()}`}
        </button>
      )}
    </fieldset>
  );
}
