// Ties a Scrabble game to the text. The report's markup holds every turn, counted from 1, and has
// classes for showing the game as it stood after any of them. The report's own `stepper.js` sets the
// same classes, and cannot be imported, since it is a plain script inside the page.

import type { Drawing } from "./requests";

const TURN_ROWS = ".turns tr[data-player]";

function markTiles(markup: ParentNode, turn: number, showsBest: boolean): void {
  // A best play lies on the board as it was before the turn, and nothing else is marked.
  const ghost: Element | null = showsBest ? markup.querySelector(".ghost") : null;
  ghost?.classList.add("laid");
  const shown: number = ghost ? turn - 1 : turn;
  for (const play of markup.querySelectorAll<SVGElement>(".board [data-turn]")) {
    const from = Number(play.dataset.turn);
    const until = Number(play.dataset.until ?? Number.POSITIVE_INFINITY);
    play.classList.toggle("later", shown < from);
    play.classList.toggle("laid", from <= shown && shown < until);
    play.classList.toggle("fresh", !ghost && shown === from);
    play.classList.toggle("lifted", !ghost && shown === until);
  }
}

/** Gives each player the total of their last turn among these. */
function markTotals(markup: ParentNode, played: HTMLTableRowElement[]): void {
  markup.querySelectorAll(".players li").forEach((player, index) => {
    const row = played.findLast((row) => Number(row.dataset.player) === index);
    const total: string = row?.lastElementChild?.firstChild?.textContent ?? "0";
    player.querySelector("b")?.replaceChildren(total);
    player.querySelector(".wrong")?.classList.add("later");
  });
}

export function markBoard(markup: ParentNode, turn: number, showsBest: boolean): void {
  const rows = [...markup.querySelectorAll<HTMLTableRowElement>(TURN_ROWS)];
  const row: HTMLTableRowElement | undefined = rows[turn - 1];
  if (!row) {
    return;
  }
  markup.querySelector(".scrabble")?.classList.add("stepped");
  row.setAttribute("aria-current", "step");
  markup.querySelectorAll(".players li")[Number(row.dataset.player)]?.classList.add("moved");
  markTiles(markup, turn, showsBest);
  if (turn < rows.length) {
    markTotals(markup, rows.slice(0, turn));
  }
}

/** Where a tapped turn, or the play of a tapped tile, is written. */
export function placeOnBoard(drawing: Drawing, target: Element): number | undefined {
  const row = target.closest<HTMLTableRowElement>(TURN_ROWS);
  if (row) {
    return drawing.turns[row.sectionRowIndex];
  }
  const play = target.closest<SVGElement>(".board [data-turn]");
  return play ? drawing.turns[Number(play.dataset.turn) - 1] : undefined;
}
