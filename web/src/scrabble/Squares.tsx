import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game, Start } from "./requests";

interface Props {
  squares: Game["squares"];
  start: Start | null;
  onChoose: (row: number, column: number) => void;
  /** A letter has been typed while a square had the focus. */
  onType: (row: number, column: number) => void;
}

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A button over each square. They are one stop for the Tab key, and the arrows move among them. */
export function Squares({ squares, start, onChoose, onType }: Props): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const [focused, setFocused] = useState<{ row: number; column: number }>();
  const middle = { row: squares.length >> 1, column: (squares[0]?.length ?? 0) >> 1 };
  const stop = focused && squares[focused.row]?.[focused.column] ? focused : middle;

  // The on-screen keyboard takes half of the screen, and must not hide the square being typed at.
  useEffect(() => {
    const reveal = (): void => {
      table.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    };
    reveal();
    window.addEventListener("resize", reveal);
    return () => window.removeEventListener("resize", reveal);
  }, [start]);

  function onKeyDown(event: KeyboardEvent, row: number, column: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      table.current?.rows[row + step[0]]?.cells[column + step[1]]?.querySelector("button")?.focus();
    } else if (/^\p{L}$/u.test(event.key)) {
      onType(row, column);
    }
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is built on a table.
    <table ref={table} class="scrabble-squares" role="grid" aria-label="Board">
      <tbody>
        {squares.map((squaresOfRow, row) => (
          <tr key={row}>
            {squaresOfRow.map(({ name, holds }, column) => (
              <td key={name}>
                <button
                  type="button"
                  class={start?.down ? "down" : "across"}
                  aria-label={holds ? `${name}, ${holds}` : name}
                  aria-pressed={start?.row === row && start.column === column}
                  tabIndex={stop.row === row && stop.column === column ? 0 : -1}
                  onFocus={() => setFocused({ row, column })}
                  onClick={() => onChoose(row, column)}
                  onKeyDown={(event) => onKeyDown(event, row, column)}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
