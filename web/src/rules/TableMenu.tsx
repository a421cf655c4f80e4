import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { TableChoice, TableKind } from "./requests";

export interface TableMenuProps {
  kind: TableKind;
  inUse: string | null;
  choices: TableChoice[];
  /** Whether the description stands below the menu too, where a narrow screen cannot cut it off. */
  isDescribed?: boolean;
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
function usePicked({ inUse, onPick }: TableMenuProps): [string | null, (table: string) => void] {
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
function listed({ choices, inUse }: TableMenuProps): TableChoice[] {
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

export function TableMenu(props: TableMenuProps): JSX.Element {
  const [picked, pick] = usePicked(props);
  const id: string = useId();
  const description = props.choices.find((choice) => choice.name === picked)?.description;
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
      {props.isDescribed && <p class="soft">{description}</p>}
    </div>
  );
}
