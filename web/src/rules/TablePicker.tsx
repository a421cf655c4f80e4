// Two ways to pick a table: cards for bowling's one short list, and menus for Scrabble's three.

import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { TableChoice, TableKind } from "./requests";

export interface TablePickerProps {
  kind: TableKind;
  inUse: string | null;
  choices: TableChoice[];
  /** It gives false if the table was refused. */
  onPick: (table: string) => Promise<boolean>;
}

const LABELS: Record<TableKind, string> = {
  bowling: "Kind of bowling",
  letters: "Letters",
  scrabble: "Rules of play",
  multipliers: "Board",
};

/** The table to show as picked, which follows the user at once and does not wait for the text. */
function usePicked({ inUse, onPick }: TablePickerProps): [string | null, (table: string) => void] {
  const [picked, setPicked] = useState(inUse);
  useEffect(() => setPicked(inUse), [inUse]);
  async function pick(table: string): Promise<void> {
    setPicked(table);
    if (!(await onPick(table))) {
      setPicked(inUse);
    }
  }
  return [picked, pick];
}

/** The user's own tables come first. The one in use is listed even if no file has it. */
function listed({ choices, inUse }: TablePickerProps): TableChoice[] {
  const own: TableChoice[] = choices.filter((choice) => choice.isOwn);
  if (inUse !== null && !choices.some((choice) => choice.name === inUse)) {
    own.push({ name: inUse, description: "", isOwn: true });
  }
  return [...own, ...choices.filter((choice) => !choice.isOwn)];
}

function menuLabel({ name, description }: TableChoice): string {
  if (description.toLowerCase() === name) {
    return description;
  }
  return description === "" ? name : `${name} – ${description}`;
}

export function TableMenu(props: TablePickerProps): JSX.Element {
  const [picked, pick] = usePicked(props);
  const id: string = useId();
  return (
    <div class="rules-menu">
      <label for={id}>{LABELS[props.kind]}</label>
      <select
        id={id}
        class="field"
        value={picked ?? ""}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        {picked === null && <option value="">Pick a table</option>}
        {listed(props).map((choice) => (
          <option key={choice.name} value={choice.name}>
            {menuLabel(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function TableCards(props: TablePickerProps): JSX.Element {
  const [picked, pick] = usePicked(props);
  const group: string = useId();
  return (
    <fieldset class="rules-cards">
      <legend>{LABELS[props.kind]}</legend>
      {listed(props).map((choice) => (
        <label key={choice.name} class="rules-card">
          <input
            type="radio"
            name={group}
            checked={choice.name === picked}
            onChange={() => pick(choice.name)}
          />
          <span>
            <b>{choice.name}</b> <span class="soft">{choice.description}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
