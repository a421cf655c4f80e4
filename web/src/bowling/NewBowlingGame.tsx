// The form that starts a bowling game: who bowls, and under which table.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openText } from "../document";
import { useAnswer } from "../engine/useAnswer";
import { reasonOf } from "../messages";
import { listTables, type Table, writeNewGame } from "./requests";
import "./new-game.css";

interface NamesProps {
  names: string[];
  onChange: (names: string[]) => void;
}

function Names({ names, onChange }: NamesProps): JSX.Element {
  const list = useRef<HTMLFieldSetElement>(null);
  const firstCount = useRef(names.length);
  useLayoutEffect(() => {
    if (names.length > firstCount.current) {
      list.current?.querySelectorAll("input")[names.length - 1]?.focus();
    }
  }, [names.length]);
  return (
    <fieldset ref={list}>
      <legend>Who is bowling?</legend>
      {names.map((name, index) => (
        <input
          key={index}
          class="field"
          aria-label={`Bowler ${index + 1}`}
          placeholder={`Bowler ${index + 1}`}
          autocomplete="off"
          autocapitalize="words"
          maxLength={40}
          value={name}
          onInput={(event) => onChange(names.with(index, event.currentTarget.value))}
        />
      ))}
      <button type="button" class="button quiet" onClick={() => onChange([...names, ""])}>
        Add a bowler
      </button>
    </fieldset>
  );
}

interface KindsProps {
  tables: Table[];
  chosen: Table | undefined;
  onChoose: (name: string) => void;
}

function Kinds({ tables, chosen, onChoose }: KindsProps): JSX.Element {
  return (
    <fieldset class="bowling-kinds">
      <legend>Kind of bowling</legend>
      {tables.map((table) => (
        <label key={table.name}>
          <input
            type="radio"
            name="table"
            checked={table === chosen}
            onChange={() => onChoose(table.name)}
          />
          <b>{table.name}</b> <span class="soft">{table.description}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function NewBowlingGame(props: {
  onStart: (name: string, text: string) => void;
}): JSX.Element {
  const { answer: tables = [], error } = useAnswer(listTables, []);
  const [names, setNames] = useState(["", ""]);
  const [tableName, setTableName] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const [isStarting, setIsStarting] = useState(false);
  const table: Table | undefined = tables.find(({ name }) => name === tableName) ?? tables[0];

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    // Empty fields are left out, unless nobody is named at all.
    const typed: string[] = names.filter((name) => name.trim() !== "");
    setIsStarting(true);
    try {
      const game = await writeNewGame(openText.value, table?.name ?? "", typed[0] ? typed : names);
      props.onStart(game.name, game.text);
    } catch (failure) {
      setRefusal(reasonOf(failure));
      setIsStarting(false);
    }
  }

  return (
    <form class="bowling-new" onSubmit={start}>
      <Names names={names} onChange={setNames} />
      <Kinds tables={tables} chosen={table} onChoose={setTableName} />
      <div class="bowling-start">
        <p role="alert">{refusal ?? error}</p>
        <button type="submit" class="button primary" disabled={!table || isStarting}>
          Start
        </button>
      </div>
    </form>
  );
}
