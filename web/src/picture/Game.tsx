import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Sentence } from "../controls/Sentence";
import { moveCursor } from "../document";
import { markBoard, placeOnBoard } from "./board";
import { Report } from "./Report";
import type { Drawing, Obstacle } from "./requests";
import { Steps } from "./Steps";
import { markSheet, placeOnSheet } from "./sheet";

interface GameProps {
  drawing: Drawing;
  /** The cursor that the drawing was made for. */
  cursor: number;
}

function Reason({ obstacle, lead }: { obstacle: Obstacle | null; lead: string }): JSX.Element {
  return (
    <div class="fault picture-reason">
      <p>
        <b>{lead}</b> {obstacle && <Sentence text={obstacle.message} />}
        {obstacle?.line && ` (line ${obstacle.line})`}
      </p>
      {obstacle?.help && (
        <p class="soft">
          <Sentence text={obstacle.help} />
        </p>
      )}
    </div>
  );
}

function TurnSteps({ drawing }: { drawing: Drawing }): JSX.Element {
  const { turns, turnsPlayed } = drawing;
  const here: number = turns[turnsPlayed - 1] ?? 0;
  // Turns that are only implied can share a place, and are stepped over together.
  const previous: number | null = turns.findLast((place) => place < here) ?? null;
  const next: number | null = turns[turnsPlayed] ?? null;
  return (
    <Steps noun="Turn" number={turnsPlayed} count={turns.length} previous={previous} next={next} />
  );
}

/** The sheet or board of one game. What comes and goes is below it, so that it never jumps. */
export function Game({ drawing, cursor }: GameProps): JSX.Element {
  const [showsBest, setShowsBest] = useState(false);
  if (drawing.html === null) {
    return <Reason obstacle={drawing.obstacle} lead="This game cannot be scored:" />;
  }
  const mark = (markup: DocumentFragment): void => {
    markSheet(markup, drawing, cursor);
    markBoard(markup, drawing.turnsPlayed, showsBest);
  };
  const onTap = (target: Element, event: MouseEvent): void => {
    const place = placeOnBoard(drawing, target) ?? placeOnSheet(drawing, target, event);
    if (place !== undefined) {
      moveCursor(place);
    }
  };
  return (
    <>
      <Report key={drawing.number} html={drawing.html} mark={mark} onTap={onTap} />
      <div class="picture-foot">
        {drawing.obstacle && <Reason obstacle={drawing.obstacle} lead="Not all is shown:" />}
        {drawing.turns.length > 0 && (
          <div class="picture-bar">
            <TurnSteps drawing={drawing} />
            {drawing.hasBest && (
              <button
                type="button"
                class="picture-switch"
                aria-pressed={showsBest}
                onClick={() => setShowsBest(!showsBest)}
              >
                Best play
              </button>
            )}
          </div>
        )}
      </div>
    </>
  );
}
