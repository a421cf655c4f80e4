import type { JSX } from "preact";
import { Icon } from "../controls/Icon";
import { countMistakes, problems } from "../editor/state";
import { chosenTab, shownTab, type TabName, tabs } from "./navigation";

export function tabId(tab: TabName): string {
  return `tab-${tab}`;
}

export function panelId(tab: TabName): string {
  return `panel-${tab}`;
}

/** The tab that a key leads to, if it leads to one. */
function tabAfterKey(key: string): TabName | undefined {
  const index: number = tabs.value.indexOf(shownTab.value);
  const places: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowRight: (index + 1) % tabs.value.length,
    Home: 0,
    End: -1,
  };
  const place: number | undefined = places[key];
  return place === undefined ? undefined : tabs.value.at(place);
}

function moveByKey(event: KeyboardEvent): void {
  const tab: TabName | undefined = tabAfterKey(event.key);
  if (tab && !event.altKey && !event.metaKey) {
    event.preventDefault();
    chosenTab.value = tab;
    document.getElementById(tabId(tab))?.focus();
  }
}

export function ProblemBadge(): JSX.Element | null {
  const count: number = countMistakes(problems.value);
  if (count === 0) {
    return null;
  }
  const hasErrors: boolean = (problems.value.answer?.errors ?? 0) > 0;
  return <span class={hasErrors ? "shell-badge errors" : "shell-badge"}>{count}</span>;
}

function Tab({ tab }: { tab: TabName }): JSX.Element {
  const isShown: boolean = tab === shownTab.value;
  return (
    <button
      type="button"
      role="tab"
      id={tabId(tab)}
      aria-selected={isShown}
      aria-controls={isShown ? panelId(tab) : undefined}
      tabIndex={isShown ? 0 : -1}
      onKeyDown={moveByKey}
      onClick={() => {
        chosenTab.value = tab;
      }}
    >
      <Icon name={tab} />
      <span>{tab}</span>
      {tab === "Problems" && <ProblemBadge />}
    </button>
  );
}

export function Tabs(): JSX.Element {
  return (
    <div class="shell-tabs" role="tablist" aria-label="Views">
      {tabs.value.map((tab) => (
        <Tab key={tab} tab={tab} />
      ))}
    </div>
  );
}
