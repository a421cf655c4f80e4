// @ts-check
"use strict";

/** Steps through one Scrabble game. The markup holds every turn; this only hides and marks. */
class Stepper {
  /**
   * @param {HTMLElement} game
   * @param {() => void} onMove called whenever the reader goes to a turn
   */
  constructor(game, onMove) {
    this.game = game;
    this.onMove = onMove;
    /** Whether the reader has gone to any turn. Until then the game just shows its end. */
    this.hasMoved = false;
    this.rows = /** @type {HTMLTableRowElement[]} */ (all(game, "tbody tr"));
    this.turn = this.rows.length;
    /** Whether the board shows a turn's best play in place of the move that was made. */
    this.wantsBest = false;
    const template = /** @type {HTMLTemplateElement} */ (one(document, "#stepper"));
    one(game, ".lead, .turns").before(template.content.cloneNode(true));
    game.querySelector(".lead > svg")?.insertAdjacentHTML("beforeend", '<path class="cursor"/>');
    game.classList.add("stepped");
    for (const button of all(game, "[data-step]")) {
      button.onclick = () => this.step(button.dataset.step ?? "");
    }
    this.rows.forEach((row, index) => (row.onclick = () => this.pick(index + 1, false)));
    this.rows.forEach((row) => row.classList.toggle("flagged", this.faults(row).length > 0));
    this.addBestButtons();
    this.show(this.turn);
  }

  /** Turns each best play that has tiles to show into a button, and keeps the switch if there is one. */
  addBestButtons() {
    const bestSwitch = one(this.game, ".switch");
    bestSwitch.onclick = () => this.show(this.turn, !this.wantsBest);
    const ghosts = all(this.game, ".ghost");
    if (ghosts.length === 0) bestSwitch.remove();
    for (const ghost of ghosts) {
      const turn = Number(ghost.dataset.instead);
      const caption = one(this.rows[turn - 1], ".best");
      const button = element("button", "", "");
      button.title = "Show on the board";
      button.append(...caption.childNodes);
      caption.append(button);
      button.onclick = (event) => {
        event.stopPropagation();
        this.pick(turn, !(this.wantsBest && this.turn === turn));
      };
    }
  }

  /** @returns {HTMLElement | undefined} the tiles of the best play, if the board is to show them */
  ghost() {
    if (!this.wantsBest) return undefined;
    return all(this.game, ".ghost").find((ghost) => Number(ghost.dataset.instead) === this.turn);
  }

  /**
   * @param {string} step
   * @returns {number} the turn that the step leads to
   */
  target(step) {
    const last = this.rows.length;
    const turn = { first: 0, back: this.turn - 1, next: this.turn + 1 }[step] ?? last;
    return Math.max(0, Math.min(last, turn));
  }

  /** @param {string} step */
  step(step) {
    this.go(this.target(step), this.wantsBest);
  }

  /**
   * Goes to a turn at the reader's wish.
   * @param {number} turn
   * @param {boolean} wantsBest
   */
  go(turn, wantsBest) {
    this.hasMoved = true;
    this.show(turn, wantsBest);
    this.onMove();
  }

  /**
   * Goes to a turn that was clicked in the list. On a phone, where the list scrolls with the page,
   * the row stays under the finger although what is above it changes in height.
   * @param {number} turn
   * @param {boolean} wantsBest
   */
  pick(turn, wantsBest) {
    const row = this.rows[turn - 1];
    const list = one(this.game, ".turns");
    const top = row.getBoundingClientRect().top;
    this.go(turn, wantsBest);
    if (getComputedStyle(list).overflowY === "visible") scrollBy(0, row.getBoundingClientRect().top - top);
  }

  /**
   * @param {HTMLElement} row
   * @returns {HTMLElement[]} the entries in the game's list of faults that link to this turn
   */
  faults(row) {
    const article = this.game.closest("article") ?? this.game;
    return all(article, `.faults li:has(a[href="#${row.id}"])`);
  }

  /**
   * @param {number} turn from 1; 0 is the empty board
   * @param {boolean} wantsBest
   */
  show(turn, wantsBest = this.wantsBest) {
    this.turn = turn;
    this.wantsBest = wantsBest;
    this.game.classList.toggle("start", turn === 0);
    one(this.game, ".count").textContent = `Turn ${turn} of ${this.rows.length}`;
    for (const button of all(this.game, "[data-step]")) {
      // A button that is really disabled would drop the keyboard's focus.
      button.setAttribute("aria-disabled", String(this.target(button.dataset.step ?? "") === turn));
    }
    this.game.querySelector(".cursor")?.setAttribute("d", `M${(1000 * turn) / this.rows.length} 0v1000`);
    this.showTiles();
    this.showTotals();
    this.showRow();
    this.showBest();
  }

  showTiles() {
    // A best play lies on the board as it was before the turn, and nothing else is marked.
    const ghost = this.ghost();
    const turn = ghost ? this.turn - 1 : this.turn;
    for (const other of all(this.game, ".ghost")) other.classList.toggle("laid", other === ghost);
    for (const play of all(this.game, "[data-turn]")) {
      const [from, until] = [Number(play.dataset.turn), Number(play.dataset.until ?? Infinity)];
      play.classList.toggle("later", turn < from);
      play.classList.toggle("laid", from <= turn && turn < until);
      play.classList.toggle("fresh", !ghost && turn === from);
      play.classList.toggle("lifted", !ghost && turn === until);
    }
  }

  showTotals() {
    const played = this.rows.slice(0, this.turn).reverse();
    all(this.game, ".players li").forEach((player, index) => {
      const row = played.find((row) => Number(row.dataset.player) === index);
      one(player, "b").textContent = row ? figure(row.cells[4]) : "0";
      player.classList.toggle("moved", row !== undefined && row === played[0]);
      player.querySelector(".wrong")?.classList.toggle("later", this.turn < this.rows.length);
    });
  }

  showRow() {
    const [row, now, list] = [this.rows[this.turn - 1], one(this.game, ".now"), one(this.game, ".turns")];
    this.game.querySelector("[aria-current]")?.removeAttribute("aria-current");
    // Only the list scrolls, never the page.
    list.scrollTop = row ? row.offsetTop - list.clientHeight / 2 : 0;
    if (!row) {
      now.replaceChildren(element("p", "note", "Step with the buttons or the arrow keys."));
      return;
    }
    row.setAttribute("aria-current", "step");
    const [, player, play, score, total] = row.cells;
    const heading = element("div", "", "");
    heading.append(element("span", "", `${player.textContent}: ${figure(play)}`), element("span", "", figure(score)));
    now.replaceChildren(heading);
    for (const [what, cell] of /** @type {const} */ ([["score", score], ["total", total]])) {
      const written = cell.querySelector("del")?.textContent;
      if (written) now.append(element("p", "wrong", `The ${what} was written as ${written}.`));
    }
    for (const fault of this.faults(row)) {
      now.append(element("p", `flag ${fault.className}`, one(fault, ".message span").textContent ?? ""));
    }
    now.append(...all(play, "pre, p").map((part) => part.cloneNode(true)));
    if (row.dataset.rack) now.append(element("pre", "rack", `rack ${row.dataset.rack}`));
  }

  /** Adds the best play to the panel of the turn, and marks the buttons that show it. */
  showBest() {
    const row = this.rows[this.turn - 1];
    this.game.querySelector(".switch")?.setAttribute("aria-pressed", String(this.wantsBest));
    for (const button of all(this.game, ".best button")) {
      button.setAttribute("aria-pressed", String(this.wantsBest && button.closest("tr") === row));
    }
    const caption = row?.querySelector(".best");
    if (!caption) return;
    const now = one(this.game, ".now");
    const ghost = this.ghost();
    if (ghost) all(now, "pre:not(.rack)").forEach((arithmetic) => arithmetic.remove());
    now.append(element("p", caption.className, caption.textContent ?? ""));
    if (ghost) now.append(element("pre", "", ghost.dataset.arithmetic ?? ""));
  }
}

/** @type {(within: ParentNode, selector: string) => HTMLElement[]} */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @type {(within: ParentNode, selector: string) => HTMLElement} */
const one = (within, selector) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** What a cell starts with, before any remark. @type {(cell: HTMLElement) => string} */
const figure = (cell) => cell.firstChild?.textContent ?? "";

/** @type {(tag: string, className: string, textContent: string) => HTMLElement} */
const element = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });
