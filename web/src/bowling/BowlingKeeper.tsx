// Keeps the score of the bowling game at the cursor. Each tap is an ordinary edit of the text.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../document";
import { Sentence } from "../editor/Sentence";
import type { OpenText } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { drawGame, reportStyles } from "../picture/requests";
import { Keys } from "./Keys";
import { LiveSheet, type LiveSheetProps } from "./LiveSheet";
import { type Bowler, type Place, showKeypad } from "./requests";
import { Turn } from "./Turn";
import { place, refusal } from "./taps";
import "./bowling.css";

async function fetchGame(document: OpenText, at: Place): Promise<LiveSheetProps> {
  const [keypad, drawing, styles] = await Promise.all([
    showKeypad(document, at),
    drawGame(document, at.cursor),
    reportStyles(document),
  ]);
  return { keypad, drawing, styles, text: document.text };
}

function Faults({ bowlers }: { bowlers: Bowler[] }): JSX.Element[] {
  const faulty: Bowler[] = bowlers.filter((bowler) => bowler.fault !== null);
  return faulty.map(({ line, fault }) => (
    <p key={line} class="bowling-fault">
      <b>{`Mend line ${line} of the text:`}</b> <Sentence text={fault ?? ""} />
    </p>
  ));
}

export function BowlingKeeper(): JSX.Element | null {
  const at: Place = place.value;
  const inputs: unknown[] = [at.cursor, at.chosen, at.last];
  const { answer: game, error } = useAnswer((document) => fetchGame(document, at), inputs);
  useLayoutEffect(() => {
    refusal.value = null;
  }, [text.value]);
  if (error) {
    return (
      <p class="bowling-fault" role="alert">
        <Sentence text={error} />
      </p>
    );
  }
  if (!game) {
    return null;
  }
  return (
    <div class="bowling">
      <div class="bowling-sheet">
        <Faults bowlers={game.keypad.bowlers} />
        <LiveSheet {...game} />
      </div>
      <div class="bowling-controls">
        <p class="bowling-refusal" role="alert">
          {refusal.value}
        </p>
        <Turn keypad={game.keypad} />
        <Keys keypad={game.keypad} />
      </div>
    </div>
  );
}
