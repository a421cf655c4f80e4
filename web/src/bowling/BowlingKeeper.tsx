// Keeps the score of the bowling game at the cursor. Each tap is an ordinary edit of the text.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Sentence } from "../controls/Sentence";
import { text } from "../document";
import type { OpenText } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { askDrawing } from "../picture/requests";
import { Keys } from "./Keys";
import { LiveSheet, type LiveSheetProps } from "./LiveSheet";
import { askKeypad, type Bowler, type Place } from "./requests";
import { Turn } from "./Turn";
import { place, refusal } from "./taps";
import "./bowling.css";

async function fetchGame(document: OpenText, at: Place): Promise<LiveSheetProps> {
  const [keypad, drawing] = await Promise.all([
    askKeypad(document, at),
    askDrawing(document, at.cursor),
  ]);
  return { keypad, drawing, text: document.text };
}

function Faults({ bowlers }: { bowlers: Bowler[] }): JSX.Element[] {
  const faulty: Bowler[] = bowlers.filter((bowler) => bowler.fault !== null);
  return faulty.map(({ line, fault }) => (
    <p key={line} class="fault bowling-fault">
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
      <p class="fault bowling-fault" role="alert">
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
        <p class="refusal" role="alert">
          {refusal.value}
        </p>
        <Turn keypad={game.keypad} />
        <Keys keypad={game.keypad} />
      </div>
    </div>
  );
}
