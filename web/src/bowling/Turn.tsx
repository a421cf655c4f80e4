import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../controls/Icon";
import { NAME_FIELD } from "../new-game/Names";
import { today } from "../new-game/today";
import { type Bowler, type Keypad, LONGEST_NAME } from "./requests";
import { pick, tap } from "./taps";

function nameAndGame({ name, game }: Bowler): string {
  return game > 1 ? `${name}, game ${game}` : name;
}

function stage({ next, fault }: Bowler): string {
  if (next) {
    return `Frame ${next.frame}, ball ${next.ball}`;
  }
  return fault === null ? "Finished" : "Has a fault";
}

function AddBowler({ onClose }: { onClose: () => void }): JSX.Element {
  const [name, setName] = useState("");
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (await tap({ kind: "addBowler", name })) {
      onClose();
    }
  }
  return (
    <form class="row bowling-turn" onSubmit={add}>
      <input
        {...NAME_FIELD}
        aria-label="New bowler’s name"
        placeholder="Name"
        maxLength={LONGEST_NAME}
        value={name}
        ref={focusField}
        onInput={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && onClose()}
      />
      <button type="submit" class="button primary">
        Add
      </button>
      <button type="button" class="button quiet" onClick={onClose}>
        Cancel
      </button>
    </form>
  );
}

function focusField(field: HTMLInputElement | null): void {
  field?.focus();
}

function AnotherGame(): JSX.Element {
  // A double tap must not start two games.
  const [isStarted, setIsStarted] = useState(false);
  async function start(): Promise<void> {
    setIsStarted(true);
    setIsStarted(await tap({ kind: "anotherGame", today: today() }));
  }
  return (
    <button type="button" class="button primary" disabled={isStarted} onClick={start}>
      Another game
    </button>
  );
}

function BowlerChoice({ bowlers, up }: Keypad): JSX.Element {
  return (
    <select
      class="field"
      aria-label="Bowler who is up"
      value={up ?? ""}
      onChange={(event) => pick(Number(event.currentTarget.value))}
    >
      {bowlers.map((bowler, index) => (
        <option key={bowler.line} value={index}>
          {nameAndGame(bowler)}
        </option>
      ))}
    </select>
  );
}

/** The row above the keys: who is up and with which ball, or else the result. */
export function Turn({ keypad }: { keypad: Keypad }): JSX.Element {
  const [isAdding, setIsAdding] = useState(false);
  if (isAdding) {
    return <AddBowler onClose={() => setIsAdding(false)} />;
  }
  const { result, canRepeat } = keypad;
  const up: Bowler | undefined = result === null ? keypad.bowlers[keypad.up ?? -1] : undefined;
  return (
    <div class="row bowling-turn">
      {up && <BowlerChoice {...keypad} />}
      <p role="status" class={result ? "bowling-result" : undefined}>
        {up && <span class="visually-hidden">{`${nameAndGame(up)}, on ${up.total ?? 0}: `}</span>}
        {up ? stage(up) : (result ?? "Nobody has a ball to bowl.")}
      </p>
      {result !== null && canRepeat ? (
        <AnotherGame />
      ) : (
        <IconButton icon="AddPerson" label="Add a bowler" onClick={() => setIsAdding(true)} />
      )}
    </div>
  );
}
