import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Flag, Key, Keypad } from "./requests";
import { tap } from "./taps";
import { useKeyboard } from "./useKeyboard";

const KIND_NAMES = { strike: "Strike", spare: "Spare", miss: "Miss", foul: "Foul" } as const;
const FLAG_NAMES: Record<Flag, string> = { split: "Split", foul: "Foul" };
const SIDE_KINDS: readonly Key["kind"][] = ["strike", "spare", "miss"];

function spokenName({ kind, label, pins }: Key): string {
  if (kind === "count") {
    return label;
  }
  return kind === "named" ? `${label}, worth ${pins}` : KIND_NAMES[kind];
}

interface BallKeyProps {
  ball: Key;
  flag: Flag | null;
  onPress: (ball: Key) => void;
}

/**
 * A key that is not legal is only dimmed. The screen may be a tap behind, so it is the library that
 * refuses a ball.
 */
function BallKey({ ball, flag, onPress }: BallKeyProps): JSX.Element {
  const isLegal: boolean = flag === null ? ball.isLegal : ball.legalFlags.includes(flag);
  return (
    <button
      type="button"
      class={`button bowling-key bowling-${ball.kind}`}
      aria-label={spokenName(ball)}
      aria-disabled={!isLegal}
      onClick={() => onPress(ball)}
    >
      {ball.kind === "foul" ? KIND_NAMES.foul : ball.label}
    </button>
  );
}

function TakeBack({ undo }: Pick<Keypad, "undo">): JSX.Element {
  return (
    <button
      type="button"
      class="button bowling-key bowling-undo"
      aria-disabled={undo === null}
      onClick={() => tap({ kind: "takeBack" })}
    >
      Take back <small>{undo && `${undo.name}’s ${undo.ball}`}</small>
    </button>
  );
}

/** Every key of the game's table, each in the same place all game long. */
export function Keys({ keypad }: { keypad: Keypad }): JSX.Element {
  const flag: Signal<Flag | null> = useSignal(null);
  function press(ball: Key): void {
    tap({ kind: "bowl", label: ball.label, flag: flag.value });
    flag.value = null;
  }
  function toggle(pressed: Flag): void {
    flag.value = flag.value === pressed ? null : pressed;
  }
  useKeyboard(keypad, press, toggle);

  const ofKinds = (kinds: readonly Key["kind"][]): JSX.Element[] =>
    kinds
      .flatMap((kind) => keypad.keys.filter((ball) => ball.kind === kind))
      .map((ball) => <BallKey key={ball.label} ball={ball} flag={flag.value} onPress={press} />);
  const counts: JSX.Element[] = ofKinds(["count", "named"]);
  const columns: number = Math.min(Math.ceil(Math.sqrt(counts.length)), 6);
  return (
    <fieldset class="bowling-keys" aria-label="Keypad" style={{ "--columns": columns }}>
      <div class="bowling-counts">{counts}</div>
      <div class="bowling-marks">{ofKinds(SIDE_KINDS)}</div>
      <div class="bowling-extras">
        <TakeBack undo={keypad.undo} />
        {keypad.flags.map((offered) => (
          <button
            key={offered}
            type="button"
            class="button bowling-key"
            title="Press this, and then the ball"
            aria-pressed={flag.value === offered}
            aria-disabled={!keypad.keys.some((ball) => ball.legalFlags.includes(offered))}
            onClick={() => toggle(offered)}
          >
            {FLAG_NAMES[offered]} <small>{flag.value === offered && "now the pins"}</small>
          </button>
        ))}
        {ofKinds(["foul"])}
      </div>
    </fieldset>
  );
}
