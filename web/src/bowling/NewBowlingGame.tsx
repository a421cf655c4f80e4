// The form that starts a bowling game: who bowls, and under which table.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openText } from "../document";
import type { Table } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { Names } from "../new-game/Names";
import { type NewGameProps, StartForm } from "../new-game/StartForm";
import { askNewGame, askTables, LONGEST_NAME } from "./requests";
import "./kinds.css";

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
        <label key={table.name} class="card">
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

/** Empty fields are left out, unless nobody is named at all. */
function bowlersOf(names: string[]): string[] {
  const typed: string[] = names.filter((name) => name.trim() !== "");
  return typed.length > 0 ? typed : names;
}

export function NewBowlingGame({ onStart }: NewGameProps): JSX.Element {
  const { answer: tables = [], error } = useAnswer(askTables, []);
  const [names, setNames] = useState(["", ""]);
  const [tableName, setTableName] = useState<string>();
  const table: Table | undefined = tables.find(({ name }) => name === tableName) ?? tables[0];
  const write = table && (() => askNewGame(openText.value, table.name, bowlersOf(names)));
  return (
    <StartForm write={write} objection={error} onStart={onStart}>
      <Names
        legend="Who is bowling?"
        noun="Bowler"
        names={names}
        maxLength={LONGEST_NAME}
        canAdd
        canRemove={false}
        onChange={setNames}
      />
      <Kinds tables={tables} chosen={table} onChoose={setTableName} />
    </StartForm>
  );
}
