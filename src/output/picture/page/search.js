// @ts-check

/** Text in the form in which it is searched: lower case, with no accents. @type {(text: string) => string} */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Lets the reader narrow the index to the games that have some words, or faults. @param {HTMLElement} index */
function addSearch(index) {
  const search = one(index, ".search");
  const box = /** @type {HTMLInputElement} */ (one(search, "[type=search]"));
  const entries = all(index, "li");
  /** @type {string[] | undefined} */
  let texts;

  const narrow = () => {
    texts ??= entries.map((entry) => plain(entry.textContent ?? ""));
    const words = plain(box.value).split(/\s+/);
    const wantsFaults = search.querySelector(":checked") !== null;
    texts.forEach((text, number) => {
      const hasWords = words.every((word) => text.includes(word));
      entries[number].hidden = !hasWords || (wantsFaults && !entries[number].matches(".flagged"));
    });
    const found = entries.filter((entry) => !entry.hidden).length;
    one(search, "output").textContent = found === entries.length ? "" : `${found} of ${entries.length} games`;
  };

  search.hidden = false;
  search.oninput = narrow;
  // After Back, a browser fills the boxes in again without telling of any input.
  addEventListener("pageshow", () => setTimeout(narrow));
}
