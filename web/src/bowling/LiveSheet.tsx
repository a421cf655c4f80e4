import { Text } from "@codemirror/state";
import type { JSX } from "preact";
import { Report } from "../picture/Report";
import type { Drawing } from "../picture/requests";
import { markLine } from "../picture/sheet";
import compact from "./compact.css?inline";
import type { Keypad } from "./requests";
import { pick } from "./taps";

export interface LiveSheetProps {
  drawing: Drawing | null;
  keypad: Keypad;
  /** The text that the drawing and the keypad are of. */
  text: string;
}

/** A line that is wider than this, in the drawing's units, takes two rows on a phone. */
const WIDEST_ROW = 640;
const MOST_ROWS = 5;

/** Where whole lines would not all fit on a phone, marks the bands of frames that are not in play. */
function markCrowding(rows: Element[], { frameWidths }: Drawing): void {
  const width: number = frameWidths.reduce((sum, frame) => sum + frame, 0);
  if (rows.length * Math.ceil(width / WIDEST_ROW) <= MOST_ROWS) {
    return;
  }
  rows[0]?.parentElement?.classList.add("crowded");
  const lines: Element[][] = rows.map((row) => [...row.querySelectorAll(".bands svg")]);
  const inPlay: number = Math.max(
    ...lines.map((bands) => bands.findIndex((band) => band.querySelector(".at-cursor"))),
  );
  for (const bands of lines) {
    for (const band of bands) {
      // Once nobody is up, no band has the mark, and the -1 stands for the last.
      band.classList.toggle("away", band !== bands.at(inPlay));
    }
  }
}

/** The report's sheet alone, with the next ball's frame marked. Tapping a line picks its bowler. */
export function LiveSheet({ drawing, keypad, text }: LiveSheetProps): JSX.Element | null {
  if (!drawing?.html) {
    return null;
  }
  const lines: Text = Text.of(text.split("\n"));
  const mark = (markup: DocumentFragment): void => {
    markup.replaceChildren(...markup.querySelectorAll(".sheet"));
    const rows: Element[] = [...markup.querySelectorAll(".line")];
    for (const [row, { start }] of drawing.lines.entries()) {
      const line: number = lines.lineAt(start).number;
      const index: number = keypad.bowlers.findIndex((bowler) => bowler.line === line);
      const element: Element | undefined = rows[row];
      if (element && index !== -1) {
        element.setAttribute("data-bowler", String(index));
        if (index === keypad.up) {
          markLine(element, drawing, (keypad.bowlers[index]?.next?.frame ?? 0) - 1);
        }
      }
    }
    markCrowding(rows, drawing);
  };
  const onTap = (target: Element): void => {
    const index = target.closest("[data-bowler]")?.getAttribute("data-bowler");
    if (index) {
      pick(Number(index));
    }
  };
  return <Report styles={compact} html={drawing.html} mark={mark} onTap={onTap} />;
}
