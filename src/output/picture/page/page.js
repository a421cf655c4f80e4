// @ts-check
"use strict";

/** Steps through one Scrabble game. The markup holds every turn; this only hides and marks. */
class Stepper {
  /** @param {HTMLElement} game */
  constructor(game) {
    this.game = game;
    this.rows = /** @type {HTMLTableRowElement[]} */ (all(game, "tbody tr"));
    this.turn = this.rows.length;
    const template = /** @type {HTMLTemplateElement} */ (one(document, "#stepper"));
    one(game, ".lead, .turns").before(template.content.cloneNode(true));
    game.querySelector(".lead > svg")?.insertAdjacentHTML("beforeend", '<path class="cursor"/>');
    game.classList.add("stepped");
    for (const button of all(game, "button")) {
      button.onclick = () => this.step(button.dataset.step ?? "");
    }
    this.rows.forEach((row, index) => (row.onclick = () => this.show(index + 1)));
    this.show(this.turn);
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
    this.show(this.target(step));
  }

  /** @param {number} turn from 1; 0 is the empty board */
  show(turn) {
    this.turn = turn;
    this.game.classList.toggle("start", turn === 0);
    one(this.game, ".count").textContent = `Turn ${turn} of ${this.rows.length}`;
    for (const button of all(this.game, "button")) {
      // A button that is really disabled would drop the keyboard's focus.
      button.setAttribute("aria-disabled", String(this.target(button.dataset.step ?? "") === turn));
    }
    this.game.querySelector(".cursor")?.setAttribute("d", `M${(1000 * turn) / this.rows.length} 0v1000`);
    this.showTiles();
    this.showTotals();
    this.showRow();
  }

  showTiles() {
    for (const play of all(this.game, "[data-turn]")) {
      const [from, until] = [Number(play.dataset.turn), Number(play.dataset.until ?? Infinity)];
      play.classList.toggle("later", this.turn < from);
      play.classList.toggle("laid", from <= this.turn && this.turn < until);
      play.classList.toggle("fresh", this.turn === from);
      play.classList.toggle("lifted", this.turn === until);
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
    now.append(...all(play, "pre, p").map((part) => part.cloneNode(true)));
    if (row.dataset.rack) now.append(element("pre", "", `rack ${row.dataset.rack}`));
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

/** A game gets its stepper when it first comes into sight. @type {Map<Element, Stepper>} */
const steppers = new Map();

/** Builds a game that the page holds as text. @param {Element} article */
function unpack(article) {
  const packed = article.querySelector("noscript");
  if (packed) packed.outerHTML = packed.textContent ?? "";
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    watcher.unobserve(target);
    unpack(target);
    if (!steppers.has(target) && target.querySelector(".turns")) {
      steppers.set(target, new Stepper(one(target, ".scrabble")));
    }
  }
}, { rootMargin: "400px" });
all(document, "article").forEach((article) => watcher.observe(article));

/** @type {(article: Element) => number} */
const heightInSight = (article) => {
  const { top, bottom } = article.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
};

/** The game last clicked or tabbed into. @type {Element | null} */
let chosen = null;
for (const type of ["click", "focusin"]) {
  addEventListener(type, ({ target }) => (chosen = target instanceof Element ? target.closest("article") : null));
}

// The keys go to the chosen game while it is in sight, and otherwise to the one most in sight.
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const seen = [...steppers.keys()].filter((article) => heightInSight(article) > 0);
  const [largest] = seen.sort((a, b) => heightInSight(b) - heightInSight(a));
  const stepper = steppers.get(seen.find((article) => article === chosen) ?? largest);
  if (stepper) event.preventDefault();
  stepper?.step(step);
});

addEventListener("beforeprint", () => {
  all(document, "article").forEach(unpack);
  steppers.forEach((stepper) => stepper.step("last"));
});
