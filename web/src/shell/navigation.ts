// Where the user is: on the first screen, in a form for a new game, or in a tab of a document.

import { batch, computed, signal } from "@preact/signals";
import { name } from "../document";
import { closeDocument, createDocument } from "../files/library";

export type GameKind = "bowling" | "scrabble";
export type TabName = "Score" | "Picture" | "Text" | "Rules" | "Problems";

/** The kind of game whose form is being filled in. */
export const newGame = signal<GameKind | null>(null);
export const chosenTab = signal<TabName>("Picture");

const wideScreen: MediaQueryList = matchMedia("(min-width: 900px)");
/** Whether there is room for the text beside the tabs. */
export const isWide = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  isWide.value = wideScreen.matches;
});

export const tabs = computed<readonly TabName[]>(() =>
  isWide.value ? ["Picture", "Score", "Rules"] : ["Score", "Picture", "Text", "Rules", "Problems"],
);

export const shownTab = computed<TabName>(() =>
  tabs.value.includes(chosenTab.value) ? chosenTab.value : "Picture",
);

/** Makes a new document, and opens it on one of its tabs. */
export function begin(fileName: string, text: string, tab: TabName): void {
  chosenTab.value = tab;
  createDocument(fileName, text);
}

export function goHome(): void {
  batch(() => {
    newGame.value = null;
    chosenTab.value = "Picture";
    if (name.value !== null) {
      closeDocument();
    }
  });
}
