// The form that starts a Scrabble game: who plays, under which rules, and with which letters.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openText } from "../document";
import type { Table } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { Names } from "../new-game/Names";
import { type NewGameProps, StartForm } from "../new-game/StartForm";
import { askChoices, askNewGame, type Rules } from "./requests";

const LONGEST_NAME = 60;

interface MenuProps {
  label: string;
  tables: Table[];
  chosen: string;
  onChoose: (name: string) => void;
}

function Menu({ label, tables, chosen, onChoose }: MenuProps): JSX.Element {
  return (
    <label>
      {label}
      <select class="field" onChange={(event) => onChoose(event.currentTarget.value)}>
        {tables.map(({ name, description }) => (
          <option key={name} value={name} selected={name === chosen}>
            {description}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NewScrabbleGame({ onStart }: NewGameProps): JSX.Element {
  const { answer: choices, error } = useAnswer(askChoices, []);
  const [names, setNames] = useState(["", ""]);
  const [rulesName, setRulesName] = useState("");
  const [letters, setLetters] = useState("");
  const allRules: Rules[] = choices?.rules ?? [];
  const rules: Rules | undefined = allRules.find(({ name }) => name === rulesName) ?? allRules[0];
  const usualLetters: Table = { name: "", description: rules ? `${rules.letters} (usual)` : "" };
  const allLetters: Table[] = [usualLetters, ...(choices?.letters ?? [])];
  const isCrowded: boolean = rules !== undefined && names.length > rules.mostPlayers;
  const write = rules && (() => askNewGame(openText.value, names, rules.name, letters || null));
  return (
    <StartForm
      write={isCrowded ? undefined : write}
      objection={isCrowded ? `These rules are for ${rules?.mostPlayers} players.` : error}
      onStart={onStart}
    >
      <Names
        legend="Players, in the order of play"
        noun="Player"
        names={names}
        maxLength={LONGEST_NAME}
        canAdd={rules !== undefined && names.length < rules.mostPlayers}
        canRemove={rules !== undefined && names.length > rules.fewestPlayers}
        onChange={setNames}
      />
      <Menu label="Rules" tables={allRules} chosen={rulesName} onChoose={setRulesName} />
      <Menu label="Letters" tables={allLetters} chosen={letters} onChoose={setLetters} />
    </StartForm>
  );
}
