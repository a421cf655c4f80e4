// Where the user is: on the first screen, in a form for a new game, or in a tab of a document.

import { computed, effect, signal } from "@preact/signals";
import { name, view } from "../document";
import { closeDocument, createDocument } from "../files/library";
import { note, recall } from "../files/preferences";
import type { GameKind } from "../picture/requests";

const ALL_TABS = ["Score", "Picture", "Text", "Rules", "Problems"] as const;
export type TabName = (typeof ALL_TABS)[number];

/** The kind of game whose form is being filled in. */
export const newGame = signal<GameKind | null>(formInHistory());
export const chosenTab = signal<TabName>("Picture");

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
export async function begin(fileName: string, text: string, tab: TabName): Promise<void> {
  await createDocument(fileName, text);
  chosenTab.value = tab;
}

/** The form has an entry in the browser's history, which its game's document then takes over. */
export function openForm(kind: GameKind): void {
  history.pushState({ form: kind }, "");
  newGame.value = kind;
}

export function showText(): void {
  if (!isWide.value) {
    chosenTab.value = "Text";
  }
  // A hidden editor cannot take the focus, so this waits until it has been drawn.
  requestAnimationFrame(() => view.focus());
}

export function goHome(): void {
  if (name.value === null) {
    history.back();
  } else {
    closeDocument();
  }
}

function formInHistory(): GameKind | null {
  return history.state?.form ?? null;
}

addEventListener("popstate", () => {
  newGame.value = formInHistory();
});

// A document comes back on the tab that it was left on, so a reload does not interrupt a game.
name.subscribe((opened) => {
  if (opened === null) {
    chosenTab.value = "Picture";
  } else {
    newGame.value = null;
    chosenTab.value = recall<TabName>("sessionStorage", `tab.${opened}`) ?? chosenTab.value;
  }
});
effect(() => {
  if (name.value !== null) {
    note("sessionStorage", `tab.${name.value}`, chosenTab.value);
  }
});
