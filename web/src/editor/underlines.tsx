// Underlines the problems in the text. Pointing at one shows its message and its fix.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { render } from "preact";
import type { OpenText } from "../engine/client";
import { Advice, FixButton, Headline } from "./ProblemCard";
import type { Problem } from "./requests";

function tooltip(problem: Problem, about: OpenText, view: EditorView): HTMLElement {
  const element: HTMLElement = document.createElement("div");
  render(
    <div class="editor-problem-body">
      <strong>
        <Headline problem={problem} />
      </strong>
      <Advice problem={problem} />
      {problem.fix && <FixButton fix={problem.fix} about={about} onFixed={() => view.focus()} />}
    </div>,
    element,
  );
  return element;
}

/** The problems must be for the view's present text. A game that has not ended is left plain. */
export function underline(view: EditorView, problems: Problem[], about: OpenText): void {
  const diagnostics: Diagnostic[] = [];
  for (const problem of problems) {
    const { from, to, kind, message } = problem;
    if (kind !== "unfinished") {
      const renderMessage = (): HTMLElement => tooltip(problem, about, view);
      diagnostics.push({ from, to, severity: kind, message, renderMessage });
    }
  }
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
