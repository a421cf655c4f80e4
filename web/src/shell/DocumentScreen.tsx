import type { JSX } from "preact";
import { IconButton } from "../controls/Icon";
import { canUndo, undoLastChange } from "../document";
import { Editor } from "../editor/Editor";
import { Problems } from "../editor/Problems";
import { tidy } from "../editor/state";
import { FileMenu } from "../files/FileMenu";
import { Picture } from "../picture/Picture";
import { RulesPanel } from "../rules/RulesPanel";
import { Bar } from "./Bar";
import { Contained } from "./Failure";
import { Keeper } from "./Keeper";
import { AfterEngine } from "./Loading";
import { isWide, shownTab, showText, type TabName } from "./navigation";
import { ProblemBadge, panelId, Tabs, tabId } from "./Tabs";
import "./document.css";

function ProblemList(): JSX.Element {
  return <Problems onShow={showText} />;
}

const PANELS = { Score: Keeper, Picture, Rules: RulesPanel, Problems: ProblemList } as const;

function panelAttributes(tab: TabName): {
  id: string;
  role: "tabpanel";
  "aria-labelledby": string;
} {
  return { id: panelId(tab), role: "tabpanel", "aria-labelledby": tabId(tab) };
}

function Panel({ tab }: { tab: keyof typeof PANELS }): JSX.Element {
  const Content = PANELS[tab];
  return (
    <div class="shell-panel" {...panelAttributes(tab)}>
      <Contained>
        <AfterEngine>
          <Content />
        </AfterEngine>
      </Contained>
    </div>
  );
}

/** The editor stays mounted behind the other tabs, since it is what counts the problems. */
function TextPane(): JSX.Element {
  const attributes = isWide.value ? { "aria-label": "Text" } : panelAttributes("Text");
  return (
    <section class="shell-text" hidden={!isWide.value && shownTab.value !== "Text"} {...attributes}>
      <div class="row shell-pane-head">
        <h2>Text</h2>
        <button type="button" class="button quiet" title="Line up the columns" onClick={tidy}>
          Tidy
        </button>
      </div>
      <div class="shell-editor">
        <Editor />
      </div>
      {isWide.value && (
        <section class="shell-problems" aria-label="Problems">
          <h2>
            Problems <ProblemBadge />
          </h2>
          <ProblemList />
        </section>
      )}
    </section>
  );
}

export function DocumentScreen({ name }: { name: string }): JSX.Element {
  const tab: TabName = shownTab.value;
  return (
    <div class="shell-screen">
      <Bar title={name}>
        <IconButton icon="Undo" label="Undo" isDisabled={!canUndo.value} onClick={undoLastChange} />
        <FileMenu />
      </Bar>
      <main class={isWide.value ? "shell-document wide" : "shell-document narrow"}>
        {!isWide.value && <Tabs />}
        <TextPane />
        {isWide.value && <Tabs />}
        {tab !== "Text" && <Panel key={tab} tab={tab} />}
      </main>
    </div>
  );
}
