import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { setEditorFeatures, TYPING_PAUSE_MS, text, view } from "../document";
import { type Answered, useAnswer } from "../engine/useAnswer";
import { AtCursor } from "./AtCursor";
import { decorate, inView } from "./decorations";
import { features } from "./features";
import { askDecorations, askProblems, type ProblemList, type Stretch } from "./requests";
import { countMistakes, problems } from "./state";
import { underline } from "./underlines";
import "./editor.css";
import "./problems.css";

setEditorFeatures(features);

function useDecorations(): void {
  const stretch: Stretch = inView.value;
  const answered = useAnswer((document) => askDecorations(document, stretch), [stretch]);
  useLayoutEffect(() => {
    if (answered.answer && answered.about?.text === text.value) {
      decorate(view, answered.answer);
    }
  }, [answered]);
}

function showProblems(answered: Answered<ProblemList>): void {
  if (answered.about?.text === text.value) {
    problems.value = answered;
    underline(view, answered.answer?.listed ?? [], answered.about);
  }
}

function useProblems(): void {
  const answered: Answered<ProblemList> = useAnswer(askProblems, []);
  useEffect(() => {
    const isWorse: boolean = countMistakes(answered) > countMistakes(problems.value);
    const mayBeTyping: boolean = view.hasFocus && problems.value.about !== undefined;
    const pause: number = isWorse && mayBeTyping ? TYPING_PAUSE_MS : 0;
    const timer = setTimeout(showProblems, pause, answered);
    return () => clearTimeout(timer);
  }, [answered]);
  // The next document must not open with this one's problems.
  useEffect(
    () => () => {
      problems.value = {};
    },
    [],
  );
}

/** The text of the open document. It keeps the problems current even while it is hidden. */
export function Editor(): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    frame.current?.append(view.dom);
  }, []);
  useDecorations();
  useProblems();
  return (
    <div class="editor">
      <div class="editor-frame" ref={frame} />
      <AtCursor />
    </div>
  );
}
