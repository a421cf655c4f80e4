import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { reasonOf } from "../messages";
import { choices, opening, type Rules } from "./requests";
import "./scrabble.css";

interface Props {
  onStart: (name: string, text: string) => void;
}

/** The form that starts a game: who plays, under which rules, and with which letters. */
export function NewScrabbleGame({ onStart }: Props): JSX.Element {
  const offered = useAnswer(choices, []);
  const [typedNames, setNames] = useState<string[]>(["", ""]);
  const [rulesName, setRulesName] = useState<string>();
  const [letters, setLetters] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const allRules: Rules[] = offered.answer?.rules ?? [];
  const rules: Rules | undefined = allRules.find(({ name }) => name === rulesName) ?? allRules[0];

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    try {
      if (rules) {
        const { name, text } = await opening(typedNames, rules.name, letters || null);
        onStart(name, text);
      }
    } catch (error) {
      setRefusal(reasonOf(error));
    }
  }

  const isCrowded: boolean = rules !== undefined && typedNames.length > rules.mostPlayers;
  return (
    <form class="scrabble-form" onSubmit={start}>
      <Names names={typedNames} rules={rules} onChange={setNames} />
      <label>
        Rules
        <select class="field" onChange={(event) => setRulesName(event.currentTarget.value)}>
          {allRules.map((table) => (
            <option key={table.name} value={table.name} selected={table === rules}>
              {table.description}
            </option>
          ))}
        </select>
      </label>
      <label>
        Letters
        <select class="field" onChange={(event) => setLetters(event.currentTarget.value)}>
          <option value="">{rules ? `${rules.letters} (usual)` : ""}</option>
          {offered.answer?.letters.map((table) => (
            <option key={table.name} value={table.name}>
              {table.description}
            </option>
          ))}
        </select>
      </label>
      <p class="scrabble-refusal" role="alert">
        {isCrowded
          ? `These rules are for ${rules?.mostPlayers} players.`
          : (refusal ?? offered.error)}
      </p>
      <button type="submit" class="button primary" disabled={!rules || isCrowded}>
        Start
      </button>
    </form>
  );
}

interface NamesProps {
  names: string[];
  rules: Rules | undefined;
  onChange: (names: string[]) => void;
}

function Names({ names, rules, onChange }: NamesProps): JSX.Element {
  const canRemove: boolean = rules !== undefined && names.length > rules.fewestPlayers;
  return (
    <fieldset>
      <legend>Players, in the order of play</legend>
      {names.map((name, index) => (
        <div class="scrabble-row" key={index}>
          <input
            class="field"
            aria-label={`Player ${index + 1}`}
            placeholder={`Player ${index + 1}`}
            autocomplete="off"
            autocapitalize="words"
            maxLength={60}
            value={name}
            onInput={(event) => onChange(names.with(index, event.currentTarget.value))}
          />
          {canRemove && (
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove player ${index + 1}`}
              onClick={() => onChange(names.toSpliced(index, 1))}
            >
              Remove
            </button>
          )}
        </div>
      ))}
      {rules && names.length < rules.mostPlayers && (
        <button type="button" class="button quiet" onClick={() => onChange([...names, ""])}>
          Add a player
        </button>
      )}
    </fieldset>
  );
}
