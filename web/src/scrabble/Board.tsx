import type { ComponentChildren, JSX } from "preact";
import { Report } from "../picture/Report";
import drawingStyles from "./drawing.css?inline";
import type { Drawing } from "./requests";

interface Props {
  drawing: Drawing;
  /** The markup of tiles that have not been played yet. */
  draft?: string;
  isRefused?: boolean;
  /** A layer that covers the squares exactly. */
  children?: ComponentChildren;
}

/** The report's own drawing of the board. */
export function Board({ drawing, draft = "", isRefused = false, children }: Props): JSX.Element {
  const { markup, width, height, margin } = drawing;
  const html = `<svg viewBox="0 0 ${width} ${height}">${markup}
    <g class="draft ${isRefused ? "refused" : ""}">${draft}</g></svg>`;
  const corner = { left: `${(100 * margin) / width}%`, top: `${(100 * margin) / height}%` };
  return (
    <div class="scrabble-board" style={{ "--square": `${(100 * drawing.square) / width}cqw` }}>
      <div aria-hidden="true">
        <Report styles={drawingStyles} html={html} />
      </div>
      <div class="scrabble-layer" data-has-draft={draft !== ""} style={corner}>
        {children}
      </div>
    </div>
  );
}
