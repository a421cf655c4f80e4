import type { JSX } from "preact";
import type { View } from "./requests";
import { edit } from "./trials";

/** The totals in a sentence, since a screen reader does not notice a table change. */
function spokenTotals({ effect, isChanged }: View): string {
  const changed = effect.sides.filter((side) => side.new !== null && side.new !== side.old);
  if (!isChanged || changed.length === 0) {
    return "";
  }
  const [first, second] = changed.map((side) => `${side.name} now has ${side.new}.`);
  return `${first} ${second ?? ""}`;
}

/** What a change of rules does that the tables of scores cannot show. */
export function Notices({ view }: { view: View }): JSX.Element {
  const { newWinner, problem, staleFigures, remarks, sides, turns } = view.effect;
  const isLevel: boolean = [...sides, ...turns].every((row) => row.old === row.new);
  const hasNoEffect: boolean = view.isChanged && problem === null && isLevel;
  return (
    <>
      <div class="rules-notices" role="status">
        <span class="visually-hidden">{spokenTotals(view)}</span>
        {newWinner && <p class="rules-notice rules-winner">{newWinner}</p>}
        {problem && <p class="rules-notice rules-problem">{problem}</p>}
        {hasNoEffect && <p class="soft">No score in this game changes.</p>}
        {remarks.map((remark) => (
          <p key={remark} class="soft">
            {remark}
          </p>
        ))}
      </div>
      {staleFigures && (
        <div class="rules-notice rules-stale">
          <p role="status">{staleFigures}</p>
          <button
            type="button"
            class="button primary"
            onClick={() => edit(view, { action: "updateFigures" })}
          >
            Update the written figures
          </button>
        </div>
      )}
    </>
  );
}
