import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flag, Key, Keypad } from "./requests";
import { tap } from "./taps";

const FLAG_LETTERS: Record<Flag, string> = { split: "S", foul: "F" };

function isForKeypad(event: KeyboardEvent): boolean {
  const isTyping: boolean =
    event.target instanceof Element &&
    event.target.closest("input, textarea, [contenteditable], dialog") !== null;
  return !(isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey);
}

function keyFor(keys: Key[], typed: string): Key | undefined {
  return keys.find((key) => key.label === typed || (typed === "0" && key.kind === "miss"));
}

/** Presses a key when its label is typed anywhere outside a text field. */
export function useKeyboard(
  { keys, flags }: Keypad,
  press: (key: Key) => void,
  toggle: (flag: Flag) => void,
): void {
  /** The start of a longer label that is no key itself, as five-pin's `1` is of `13`. */
  const begun = useRef("");

  function take(character: string): boolean {
    const typed: string = begun.current + character;
    begun.current = "";
    const key: Key | undefined = keyFor(keys, typed);
    const flag: Flag | undefined = flags.find((offered) => FLAG_LETTERS[offered] === typed);
    if (typed === "BACKSPACE") {
      tap({ kind: "takeBack" });
    } else if (key) {
      press(key);
    } else if (flag) {
      toggle(flag);
    } else if (keys.some(({ label }) => label.startsWith(typed))) {
      begun.current = typed;
    } else {
      return false;
    }
    return true;
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // Some keyboards need Shift for each digit.
      if (isForKeypad(event) && event.key !== "Shift" && take(event.key.toUpperCase())) {
        event.preventDefault();
      }
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });
}
