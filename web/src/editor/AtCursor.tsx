import type { JSX } from "preact";
import { cursor, view } from "../document";
import { useAnswerAtCursor } from "../engine/useAnswer";
import { Advice, FixButton, Headline } from "./ProblemCard";
import { askHover, type Problem } from "./requests";
import { problems } from "./state";

/** The mistake that the cursor is in, or else the first on its line. */
function mistakeAt(at: number, listed: Problem[]): Problem | undefined {
  const line = view.state.doc.lineAt(at);
  const onLine: Problem[] = listed.filter(
    ({ kind, from, to }) => kind !== "unfinished" && from <= line.to && to >= line.from,
  );
  return onLine.find(({ from, to }) => from <= at && at <= to) ?? onLine[0];
}

function keepCursorInSight(): void {
  view.dispatch({ scrollIntoView: true });
}

/**
 * A line under the editor that says what a pointer would show, for fingers and keyboards: the
 * mistake at the cursor with its fix, or how the frame or turn there comes by its points.
 */
export function AtCursor(): JSX.Element {
  const hover = useAnswerAtCursor(askHover).answer;
  const { answer, about } = problems.value;
  const mistake: Problem | undefined = mistakeAt(cursor.value, answer?.listed ?? []);
  const [headline, ...workingLines] = hover?.text.split("\n") ?? [];
  const working: string = workingLines.join("\n").replace(/^\n/, "");
  const hasMore: boolean = mistake !== undefined || working !== "";
  return (
    <section class="editor-at-cursor" aria-label="At the cursor">
      {!hasMore && <span class="soft">{headline}</span>}
      <details hidden={!hasMore} onToggle={keepCursorInSight}>
        <summary class={mistake && `editor-${mistake.kind}`}>
          {mistake ? <Headline problem={mistake} /> : headline}
        </summary>
        <div class="editor-problem-body">
          {mistake && <Advice problem={mistake} />}
          {working && <pre class="editor-drawing">{working}</pre>}
        </div>
      </details>
      {mistake?.fix && about && (
        <FixButton fix={mistake.fix} about={about} onFixed={() => view.focus()} />
      )}
    </section>
  );
}
