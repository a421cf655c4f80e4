// Where the user is: on the first screen, in a form for a new game, or in a tab of a document.

import { batch, computed, signal } from "@preact/signals";
import { name } from "../document";
import { closeDocument, createDocument } from "../files/library";
import type { GameKind } from "../picture/requests";

const ALL_TABS = ["Score", "Picture", "Text", "Rules", "Problems"] as const;
export type TabName = (typeof ALL_TABS)[number];

/** The kind of game whose form is being filled in. */
export const newGame = signal<GameKind | null>(null);
/** A reload comes back to the same tab, which the history remembers. */
export const chosenTab = signal<TabName>(tabInHistory() ?? "Picture");

/** The tab that the browser's current history entry stands for. The first screen's has none. */
export function tabInHistory(): TabName | undefined {
  return ALL_TABS.find((tab) => tab === history.state);
}

const wideScreen: MediaQueryList = matchMedia("(min-width: 900px)");
/** Whether there is room for the text beside the tabs. */
export const isWide = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  isWide.value = wideScreen.matches;
});

export const tabs = computed<readonly TabName[]>(() =>
  isWide.value ? ["Picture", "Score", "Rules"] : ALL_TABS,
);

export const shownTab = computed<TabName>(() =>
  tabs.value.includes(chosenTab.value) ? chosenTab.value : "Picture",
);

/** Makes a new document, and opens it on one of its tabs. */
export function begin(fileName: string, text: string, tab: TabName): void {
  chosenTab.value = tab;
  void createDocument(fileName, text);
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
