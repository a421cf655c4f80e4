import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Bowler, type Keypad, today } from "./requests";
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
    <form class="bowling-turn" onSubmit={add}>
      <input
        class="field"
        aria-label="New bowler’s name"
        placeholder="Name"
        autocomplete="off"
        autocapitalize="words"
        maxLength={40}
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
    <div class="bowling-turn">
      {up && <BowlerChoice {...keypad} />}
      <p role="status" class={result ? "bowling-result" : undefined}>
        {up && <span class="visually-hidden">{`${nameAndGame(up)}, on ${up.total ?? 0}: `}</span>}
        {up ? stage(up) : (result ?? "Nobody has a ball to bowl.")}
      </p>
      {result !== null && canRepeat ? (
        <AnotherGame />
      ) : (
        <button
          type="button"
          class="button bowling-add"
          aria-label="Add a bowler"
          title="Add a bowler"
          onClick={() => setIsAdding(true)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 5.5 0 0 1 13 0M19 7v7M15.5 10.5h7" />
          </svg>
        </button>
      )}
    </div>
  );
}
