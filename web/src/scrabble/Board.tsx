import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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

/** The report's own drawing of the board. A shadow root keeps its styles from the page's. */
export function Board({ drawing, draft = "", isRefused = false, children }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const { markup, width, height, margin } = drawing;
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (root) {
      // The library has escaped all of the user's text in this markup.
      root.innerHTML = `<svg viewBox="0 0 ${width} ${height}">${markup}
        <g class="draft ${isRefused ? "refused" : ""}">${draft}</g>
        </svg><style>${drawingStyles}</style>`;
    }
  }, [markup, width, height, draft, isRefused]);
  const corner = { left: `${(100 * margin) / width}%`, top: `${(100 * margin) / height}%` };
  return (
    <div class="scrabble-board" style={{ "--square": `${(100 * drawing.square) / width}cqw` }}>
      <div ref={host} aria-hidden="true" />
      <div class="scrabble-layer" data-has-draft={draft !== ""} style={corner}>
        {children}
      </div>
    </div>
  );
}
