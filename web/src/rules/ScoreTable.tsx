import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure } from "./pieces";
import type { Scores } from "./requests";

/** A long list is cut short at first, so that it does not push the controls out of sight. */
const FIRST_ROWS = 8;

interface ScoreTableProps {
  label: string;
  rows: Scores[];
  /** Whether the rules have changed, so that there are old scores. */
  isCompared: boolean;
}

function Difference({ row }: { row: Scores }): JSX.Element {
  if (row.old === null || row.new === null) {
    return <td />;
  }
  const difference: number = row.new - row.old;
  return (
    <td class="rules-difference" data-sign={Math.sign(difference)}>
      {difference > 0 && "+"}
      {figure(difference)}
    </td>
  );
}

function shown(score: number | null): string {
  return score === null ? "–" : figure(score);
}

export function ScoreTable({ label, rows, isCompared }: ScoreTableProps): JSX.Element | null {
  const [isWhole, setIsWhole] = useState(false);
  if (rows.length === 0) {
    return null;
  }
  return (
    <div class="card rules-scores">
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{label}</th>
            <th scope="col">{isCompared && "Old"}</th>
            <th scope="col">{isCompared ? "New" : "Score"}</th>
            <th scope="col">{isCompared && "Change"}</th>
          </tr>
        </thead>
        <tbody>
          {(isWhole ? rows : rows.slice(0, FIRST_ROWS)).map((row, index) => (
            <tr key={index}>
              <th scope="row">
                {row.name} <span class="soft">{row.detail}</span>
              </th>
              <td class="rules-old">{isCompared && shown(row.old)}</td>
              <td class="rules-new">{shown(row.new)}</td>
              <Difference row={row} />
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > FIRST_ROWS && (
        <button type="button" class="button quiet" onClick={() => setIsWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show all ${rows.length}`}
        </button>
      )}
    </div>
  );
}
