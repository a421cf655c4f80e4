// Ties a bowling sheet to the text: the frame at the cursor is marked, and a tap finds its place.

import type { Drawing, Line } from "./requests";

/** A frame of a line, as the band of the drawing that holds it and its extent in that band. */
interface FrameBox {
  band: SVGSVGElement;
  left: number;
  width: number;
}

function frameBoxes(row: Element, widths: number[]): FrameBox[] {
  const boxes: FrameBox[] = [];
  for (const band of row.querySelectorAll<SVGSVGElement>(".bands svg")) {
    let left = 0;
    for (const width of widths.slice(boxes.length)) {
      if (left >= band.viewBox.baseVal.width) {
        break;
      }
      boxes.push({ band, left, width });
      left += width;
    }
  }
  return boxes;
}

function markFrame({ band, left, width }: FrameBox): void {
  const { y, height } = band.viewBox.baseVal;
  const outline: Element = document.createElementNS(band.namespaceURI, "path");
  outline.setAttribute("class", "at-cursor");
  outline.setAttribute("d", `M${left} 0h${width}v${y + height}h${-width}z`);
  band.append(outline);
}

export function markSheet(markup: ParentNode, drawing: Drawing, cursor: number): void {
  const index: number = drawing.lines.findIndex(
    ({ start, end }) => start <= cursor && cursor <= end,
  );
  const line: Line | undefined = drawing.lines[index];
  const row: Element | undefined = markup.querySelectorAll(".sheet .line")[index];
  if (!line || !row) {
    return;
  }
  const frame: number = line.frames.findLastIndex((start) => start <= cursor);
  markLine(row, drawing, frame);
}

/** Marks a row of the sheet and one of its frames, counted from 0. */
export function markLine(row: Element, drawing: Drawing, frame: number): void {
  row.setAttribute("aria-current", "true");
  const box: FrameBox | undefined = frameBoxes(row, drawing.frameWidths)[frame];
  if (box) {
    markFrame(box);
  }
}

function isUnder({ band, left, width }: FrameBox, event: MouseEvent): boolean {
  const point = new DOMPoint(event.clientX, event.clientY);
  const x: number = point.matrixTransform(band.getScreenCTM()?.inverse()).x;
  return left <= x && x < left + width;
}

/** Where a tapped frame or line is written. A frame that has no balls yet is at the line's end. */
export function placeOnSheet(
  drawing: Drawing,
  target: Element,
  event: MouseEvent,
): number | undefined {
  const row: Element | null = target.closest(".sheet .line");
  const rows: Element[] = [...(target.closest(".sheet")?.querySelectorAll(".line") ?? [])];
  const line: Line | undefined = row ? drawing.lines[rows.indexOf(row)] : undefined;
  if (!row || !line) {
    return undefined;
  }
  const frame: number = frameBoxes(row, drawing.frameWidths).findIndex(
    (box) => box.band.contains(target) && isUnder(box, event),
  );
  return frame === -1 ? line.start : (line.frames[frame] ?? line.end);
}
