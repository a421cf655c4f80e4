// The editor's keys, its completions and what it shows under the pointer.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, historyKeymap } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  placeholder,
  type Tooltip,
} from "@codemirror/view";
import { openText } from "../document";
import { decorations } from "./decorations";
import { askCompletions, askHover, type Hover, type Offer } from "./requests";

const POINTER_PARAGRAPHS = 2;

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const offers: Offer[] = await askCompletions(openText.value, context.pos).catch(() => []);
  const from: number | undefined = offers[0]?.change.from;
  if (from === undefined) {
    return null;
  }
  // An open list takes the Enter key, so none comes unasked before a word or after a whole one.
  const typed: string = context.state.sliceDoc(from, context.pos).toLowerCase();
  const isWhole: boolean = offers.some(({ change }) => change.insert.toLowerCase() === typed);
  if (!context.explicit && (typed === "" || isWhole)) {
    return null;
  }
  const options = offers.map(({ change, kind, example }) => ({
    label: change.insert,
    detail: example ?? undefined,
    boost: kind === "player" ? 1 : 0,
  }));
  return { from, options };
}

async function explainUnderPointer(_view: EditorView, at: number): Promise<Tooltip | null> {
  const hover: Hover | null = await askHover(openText.value, at).catch(() => null);
  if (!hover) {
    return null;
  }
  const dom: HTMLElement = document.createElement("pre");
  dom.className = "editor-drawing editor-hover";
  // The whole answer may hold a board, which would bury the text. The line under the editor has it.
  dom.textContent = hover.text.split("\n\n", POINTER_PARAGRAPHS).join("\n");
  return { pos: hover.from, end: hover.to, above: true, create: () => ({ dom }) };
}

/** Tab is not among the keys, so that it always leads out of the editor. */
export const features: Extension = [
  EditorView.contentAttributes.of({
    "aria-label": "Game text",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  }),
  EditorView.lineWrapping,
  placeholder("Type a game as you would on paper, such as\nAnn: X 7/ 9- X"),
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  decorations,
  autocompletion({ override: [complete], filterStrict: true, icons: false }),
  hoverTooltip(explainUnderPointer, { hideOnChange: true, hoverTime: 500 }),
  keymap.of([...defaultKeymap, ...historyKeymap]),
];
