import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Sentence } from "../controls/Sentence";
import { useAnswer } from "../engine/useAnswer";
import { askExplanation } from "./requests";

function Blocks({ code }: { code: string }): JSX.Element {
  const { answer, error } = useAnswer((document) => askExplanation(document, code), [code]);
  return (
    <div class="editor-problem-body">
      {error}
      {answer?.map(({ kind, text }, index) =>
        kind === "example" ? (
          <pre key={index} class="editor-drawing">
            {text}
          </pre>
        ) : (
          <p key={index}>
            <Sentence text={text} />
          </p>
        ),
      )}
    </div>
  );
}

/** The manual's section on a kind of problem, which is fetched when it is opened. */
export function Explanation({ code }: { code: string }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="editor-explanation" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        Explain <span class="soft">{code}</span>
      </summary>
      {isOpen && <Blocks code={code} />}
    </details>
  );
}
