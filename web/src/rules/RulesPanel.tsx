import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { name, openText } from "../document";
import { filesVersion } from "../engine/client";
import { useAnswerAtCursor } from "../engine/useAnswer";
import { Notices } from "./Notices";
import { Rack } from "./Rack";
import { askChoices, askView, type Choices, type TableKind, type View } from "./requests";
import { ScoreTable } from "./ScoreTable";
import { TableMenu, type TableMenuProps } from "./TableMenu";
import { earlierRules, edit, goBack } from "./trials";
import "./rules.css";

/** The tables depend only on the opened files, so they are not asked for again at each keystroke. */
function useChoices(): Choices | undefined {
  const [choices, setChoices] = useState<Choices>();
  useEffect(() => {
    // Whatever refuses this refuses the view too, whose message is shown.
    askChoices(openText.value).then(setChoices, () => setChoices(undefined));
  }, [name.value, filesVersion.value]);
  return choices;
}

function Heading({ view }: { view: View }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const game: string = view.kind === "bowling" ? "Bowling" : "Scrabble";
  function onGoBack(): void {
    // The button is about to be disabled, and would take the keyboard's place with it.
    heading.current?.focus();
    goBack(view);
  }
  return (
    <header class="row rules-heading">
      <h2 ref={heading} tabIndex={-1}>
        {view.title ?? game} <span class="soft">line {view.line}</span>
      </h2>
      <button type="button" class="button quiet" disabled={!view.isChanged} onClick={onGoBack}>
        Back to the old rules
      </button>
    </header>
  );
}

/** The rules of the game at the cursor, and what changing them does to its scores. */
export function RulesPanel(): JSX.Element {
  const { answer: view, error } = useAnswerAtCursor((document, cursor) =>
    askView(document, cursor, earlierRules(document.name)),
  );
  const choices: Choices | undefined = useChoices();
  if (view === undefined) {
    return <p class="rules-empty">{error ?? "Reading the rules…"}</p>;
  }

  const picker = (kind: TableKind): TableMenuProps => ({
    kind,
    inUse: view.tables.find((table) => table.kind === kind)?.name ?? null,
    choices: choices?.[kind] ?? [],
    onPick: (table) => edit(view, { action: "pick", kind, table }),
  });
  // What comes and goes stands below the rack, so that no button moves from under a finger.
  return (
    <div class="rules" key={view.key}>
      <Heading view={view} />
      <ScoreTable label="Totals" rows={view.effect.sides} isCompared={view.isChanged} />
      {view.kind === "bowling" ? (
        <>
          <TableMenu {...picker("bowling")} isDescribed />
          <Notices view={view} />
        </>
      ) : (
        <>
          <Rack pieces={view.rack} onEdit={(...edits) => edit(view, ...edits)} />
          <Notices view={view} />
          <div class="rules-menus">
            <TableMenu {...picker("letters")} />
            <TableMenu {...picker("scrabble")} />
            <TableMenu {...picker("multipliers")} />
          </div>
        </>
      )}
      <ScoreTable
        label={view.kind === "bowling" ? "Games that changed" : "Turns that changed"}
        rows={view.effect.turns}
        isCompared
      />
    </div>
  );
}
