// Makes the browser's Back lead to the first screen, as it does in any app on a phone. Without an
// entry of its own in the history, a swipe in the middle of a game would leave the site.

import { effect } from "@preact/signals";
import { name } from "../document";
import { chosenTab, goHome, newGame, tabInHistory } from "./navigation";

/** One entry stands for every screen but the first, so Back never has to be pressed twice. */
function keepHistoryInStep(): void {
  const isHome: boolean = name.value === null && newGame.value === null;
  const hasEntry: boolean = tabInHistory() !== undefined;
  if (isHome) {
    if (hasEntry) {
      history.back();
    }
  } else if (hasEntry) {
    history.replaceState(chosenTab.value, "");
  } else {
    history.pushState(chosenTab.value, "");
  }
}

export function followBackButton(): void {
  effect(keepHistoryInStep);
  addEventListener("popstate", () => {
    // A shared link that is pasted into this tab also comes this way, and opens its own document.
    if (tabInHistory() === undefined && location.hash === "") {
      goHome();
    }
  });
}
