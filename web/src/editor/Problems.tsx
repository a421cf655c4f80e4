import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { OpenText } from "../engine/client";
import { ProblemCard } from "./ProblemCard";
import type { Problem, ProblemList } from "./requests";
import { problems } from "./state";
import "./problems.css";

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function summary({ listed, errors, warnings, unfinished }: ProblemList): string {
  const counts: string[] = [];
  if (errors > 0) {
    counts.push(counted(errors, "error"));
  }
  if (warnings > 0) {
    counts.push(counted(warnings, "warning"));
  }
  const isCut: boolean = listed.length < errors + warnings + unfinished;
  const cut: string = isCut ? ` The first ${listed.length} are listed.` : "";
  return `${counts.join(" and ") || "No problems"}.${cut}`;
}

interface CardsProps {
  listed: Problem[];
  about: OpenText;
  onShow: () => void;
  onFixed: () => void;
}

function Cards({ listed, ...shared }: CardsProps): JSX.Element | null {
  if (listed.length === 0) {
    return null;
  }
  return (
    <ul class="stack">
      {listed.map((problem, index) => (
        <ProblemCard key={`${index} ${problem.code}`} problem={problem} {...shared} />
      ))}
    </ul>
  );
}

/** Every problem of the open document. Games that are still being played are folded away below. */
export function Problems({ onShow }: { onShow: () => void }): JSX.Element | null {
  const status = useRef<HTMLParagraphElement>(null);
  const { answer, about, error } = problems.value;
  if (!answer || !about) {
    return <p class="soft">{error ?? "Checking…"}</p>;
  }
  const shared = { about, onShow, onFixed: () => status.current?.focus({ preventScroll: true }) };
  const mistakes: Problem[] = answer.listed.filter(({ kind }) => kind !== "unfinished");
  const inPlay: Problem[] = answer.listed.filter(({ kind }) => kind === "unfinished");
  return (
    <div class="editor-problems">
      <p class="soft" role="status" tabIndex={-1} ref={status}>
        {summary(answer)}
      </p>
      <Cards listed={mistakes} {...shared} />
      {inPlay.length > 0 && (
        <details>
          <summary>{counted(answer.unfinished, "game")} still in play</summary>
          <Cards listed={inPlay} {...shared} />
        </details>
      )}
    </div>
  );
}
