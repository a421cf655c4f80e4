import type { JSX } from "preact";
import { Sentence } from "../controls/Sentence";
import { applyAndFollow, moveCursor } from "../document";
import type { OpenText } from "../engine/client";
import { Explanation } from "./Explanation";
import type { Excerpt, Fix, Problem } from "./requests";

const KIND_NAMES: Record<Problem["kind"], string> = {
  error: "Error",
  warning: "Warning",
  unfinished: "In play",
};

/** How much of a long line is quoted on each side of the part that is meant. */
const CONTEXT_LENGTH = 60;

interface FixProps {
  /** The text that the fix was worked out for. */
  about: OpenText;
  /** The button goes with its problem, so this should give the focus a new home. */
  onFixed: () => void;
}

interface CardProps extends FixProps {
  problem: Problem;
  /** Brings the editor into view. */
  onShow: () => void;
}

export function FixButton({ fix, about, onFixed }: FixProps & { fix: Fix }): JSX.Element {
  function mend(): void {
    if (applyAndFollow(about, [fix.change])) {
      onFixed();
    }
  }
  return (
    <button type="button" class="button editor-fix" onClick={mend}>
      <Sentence text={fix.title} />
    </button>
  );
}

function placeName({ file, line }: Excerpt): string {
  return file === null ? `line ${line}` : `${file}, line ${line}`;
}

/** A problem's message by itself, which must then say if it is about another file. */
export function Headline({ problem: { place, message } }: { problem: Problem }): JSX.Element {
  return <Sentence text={place.file === null ? message : `${placeName(place)}: ${message}`} />;
}

function Quotation({ place }: { place: Excerpt }): JSX.Element {
  const before: string = place.before.trimStart();
  return (
    <span class="editor-quotation">
      <code>
        {before.length > CONTEXT_LENGTH ? `…${before.slice(-CONTEXT_LENGTH)}` : before}
        <mark>{place.marked}</mark>
        {place.after.slice(0, CONTEXT_LENGTH)}
        {place.after.length > CONTEXT_LENGTH && "…"}
      </code>
      {place.label && <Sentence text={place.label} />}
    </span>
  );
}

function goTo(at: number, onShow: () => void): void {
  onShow();
  // An editor that is still hidden cannot scroll.
  requestAnimationFrame(() => moveCursor(at));
}

function OtherPlace({ place, onShow }: { place: Excerpt; onShow: () => void }): JSX.Element {
  const { at } = place;
  return (
    <button
      type="button"
      class="editor-place"
      disabled={at === null}
      onClick={() => at !== null && goTo(at, onShow)}
    >
      <span class="soft">See {placeName(place)}</span>
      <Quotation place={place} />
    </button>
  );
}

/** The cause of a problem and the advice on it. */
export function Advice({ problem }: { problem: Problem }): JSX.Element {
  return (
    <>
      {problem.detail && <pre class="editor-drawing">{problem.detail}</pre>}
      {problem.help && (
        <p>
          <Sentence text={problem.help} />
        </p>
      )}
    </>
  );
}

export function ProblemCard({ problem, about, onShow, onFixed }: CardProps): JSX.Element {
  return (
    <li class={`card editor-problem editor-problem-body editor-${problem.kind}`}>
      <button type="button" class="editor-place" onClick={() => goTo(problem.from, onShow)}>
        <span class="soft">
          <span class="editor-kind">{KIND_NAMES[problem.kind]}</span> · {placeName(problem.place)}
        </span>
        <strong>
          <Sentence text={problem.message} />
        </strong>
        <Quotation place={problem.place} />
      </button>
      {problem.others.map((place, index) => (
        <OtherPlace key={index} place={place} onShow={onShow} />
      ))}
      <Advice problem={problem} />
      {problem.fix && <FixButton fix={problem.fix} about={about} onFixed={onFixed} />}
      <Explanation code={problem.code} />
    </li>
  );
}
