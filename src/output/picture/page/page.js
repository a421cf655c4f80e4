// @ts-check

// Keeps the reader's place: builds games as they come into sight, names the one in view in the
// address, gives it the keys, and returns to it after Back, a reload or printing.

/**
 * A place on the page, exactly enough to return to it.
 * @typedef {object} Place
 * @property {number} part an index into `parts`
 * @property {number} top how far that part's top is below the top of the window
 */

/** Browsers refuse an address that changes too often, so it waits this long for the reader to pause. */
const ADDRESS_DELAY_MS = 120;

const parts = all(document, ".notice, nav, .overview, article");

/** A game gets its stepper when it first comes into sight. @type {Map<Element, Stepper>} */
const steppers = new Map();

/** The parts that are in the window or near it. @type {Set<Element>} */
const nearby = new Set();

/** The part last clicked, tabbed into or linked to. @type {Element | undefined} */
let chosen;

/** Builds a game that the page holds as text. @param {Element} article */
function unpack(article) {
  const packed = article.querySelector("noscript");
  if (packed) packed.outerHTML = packed.textContent ?? "";
}

/** Makes a part ready to be read. @param {Element} part */
function build(part) {
  unpack(part);
  if (!steppers.has(part) && part.querySelector(".turns")) {
    steppers.set(part, new Stepper(one(part, ".scrabble"), recordPlaceSoon));
  }
}

/** @type {(part: Element) => number} */
const heightInSight = (part) => {
  const { top, bottom } = part.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
};

/** @returns {Element | undefined} the chosen part while much of it is in sight, or else the one most in sight */
function partInView() {
  if (chosen && heightInSight(chosen) > Math.min(chosen.clientHeight / 2, innerHeight / 3)) return chosen;
  const seen = [...nearby].filter((part) => heightInSight(part) > 0);
  return seen.sort((a, b) => heightInSight(b) - heightInSight(a))[0];
}

/** Writes the game and turn in view into the address, and the exact place into the history. */
function recordPlace() {
  clearTimeout(addressTimer);
  const part = partInView();
  if (!part || stepsBeforePrinting) return;
  const stepper = steppers.get(part);
  const name = stepper?.hasMoved ? `${part.id}-turn-${stepper.turn}` : part.id;
  /** @type {Place} */
  const place = { part: parts.findIndex((other) => other === part), top: part.getBoundingClientRect().top };
  history.replaceState(place, "", location.href.split("#")[0] + (name && `#${name}`));
}

let addressTimer = 0;

function recordPlaceSoon() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(recordPlace, ADDRESS_DELAY_MS);
}

/**
 * Chooses a part, and lays it out with its neighbours. A browser only guesses the height of what
 * is out of sight, and the part would move when a guess was corrected.
 * @param {HTMLElement} part
 */
function approach(part) {
  const number = parts.indexOf(part);
  for (const neighbour of parts.slice(Math.max(0, number - 2), number + 3)) {
    build(neighbour);
    neighbour.style.contentVisibility = "visible";
  }
  chosen = part;
}

/** Shows the game, turn or frame that the address names, at the exact place if the history has one. */
function followAddress() {
  const name = location.hash.slice(1);
  const [, partName, turn] = name.match(/^(game-\d+|index)(?:-turn-(\d+))?/) ?? [];
  const named = parts.find((part) => part.id === partName);
  const place = /** @type {Place | null} */ (history.state);
  const part = named ?? (place && parts[place.part]);
  if (!part) return;
  approach(part);
  const stepper = steppers.get(part);
  if (stepper && turn) stepper.go(Math.min(Number(turn), stepper.rows.length), false);
  if (place) scrollBy(0, part.getBoundingClientRect().top - place.top);
  else aimAt(stepper && turn ? stepper.game : (document.getElementById(name) ?? part));
}

/** Scrolls to the target of a link, marks it, and moves the keyboard there. @param {HTMLElement} target */
function aimAt(target) {
  document.querySelector(".aimed")?.classList.remove("aimed");
  target.classList.add("aimed");
  target.scrollIntoView({ block: target.matches(".line, .spot") ? "center" : "start" });
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Follows a link within the page, so that Back returns to where it was clicked. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || hasModifier(event)) return;
  event.preventDefault();
  recordPlace();
  history.pushState(null, "", link.href);
  followAddress();
}

/** @type {(event: MouseEvent | KeyboardEvent) => boolean} */
const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

/** Steps the game in view, unless the focus is on something with its own use for the key. @param {KeyboardEvent} event */
function stepByKey(event) {
  const step = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" }[event.key];
  const isTaken = event.target instanceof Element && event.target.closest("nav, .scroll");
  if (!step || isTaken || hasModifier(event)) return;
  const part = partInView();
  const stepper = part && steppers.get(part);
  // A key that has no step to make is left to the browser, so Home again goes to the top of the page.
  if (!stepper || stepper.target(step) === stepper.turn) return;
  event.preventDefault();
  stepper.step(step);
}

/** While the page is being printed, what puts each game back as it was. @type {(() => void)[] | undefined} */
let stepsBeforePrinting;

function prepareToPrint() {
  if (stepsBeforePrinting) return;
  stepsBeforePrinting = [];
  parts.forEach(unpack);
  for (const stepper of steppers.values()) {
    const { turn, wantsBest } = stepper;
    stepsBeforePrinting.push(() => stepper.show(turn, wantsBest));
    stepper.show(stepper.target("last"), false);
  }
}

function returnFromPrinting() {
  stepsBeforePrinting?.forEach((putBack) => putBack());
  stepsBeforePrinting = undefined;
  followAddress();
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) {
      nearby.add(target);
      build(target);
    } else {
      nearby.delete(target);
    }
  }
}, { rootMargin: "400px" });
parts.forEach((part) => watcher.observe(part));
all(document, "nav").forEach(addSearch);

for (const type of ["click", "focusin"]) {
  const choose = (/** @type {Event} */ { target }) => {
    chosen = parts.find((part) => target instanceof Node && part.contains(target));
  };
  addEventListener(type, choose, { capture: true });
}
addEventListener("click", followLink);
addEventListener("keydown", stepByKey);
addEventListener("scroll", recordPlaceSoon);
addEventListener("popstate", followAddress);
addEventListener("hashchange", followAddress);
addEventListener("load", followAddress);
addEventListener("beforeprint", recordPlace);
addEventListener("beforeprint", prepareToPrint);
addEventListener("afterprint", returnFromPrinting);
history.scrollRestoration = "manual";
