// Colours the text and puts each line's score beside it. Both move with the text as it is edited,
// until the library's next answer replaces them.

import { type Extension, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { Decorations, Stretch } from "./requests";

/** The text that the view draws. It is a new value whenever that needs decorating afresh. */
export const inView = signal<Stretch>({ from: 0, to: 0 });

const replace = StateEffect.define<DecorationSet>();

const shown = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const fresh = transaction.effects.find((effect) => effect.is(replace));
    return fresh ? fresh.value : decorations.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const viewportWatcher = ViewPlugin.define((view) => {
  inView.value = { ...view.viewport };
  return {
    update(update) {
      if (update.viewportChanged) {
        inView.value = { ...view.viewport };
      }
    },
  };
});

export const decorations: Extension = [shown, viewportWatcher];

function ranges({ colours, scores }: Decorations, text: Text): Range<Decoration>[] {
  const all: Range<Decoration>[] = [];
  for (const { from, to, role } of colours) {
    const spec = { class: `editor-${role}` };
    if (role === "gridRow") {
      all.push(Decoration.line(spec).range(text.lineAt(from).from));
    } else if (from < to) {
      all.push(Decoration.mark(spec).range(from, to));
    }
  }
  // The style sheet draws a score, so that it is never in the way of the cursor or a phone's keyboard.
  for (const { at, label } of scores) {
    const score: Decoration = Decoration.line({ attributes: { "data-score": label } });
    all.push(score.range(text.lineAt(at).from));
  }
  return all;
}

/** Shows an answer, which must be for the view's present text. */
export function decorate(view: EditorView, answer: Decorations): void {
  const set: DecorationSet = Decoration.set(ranges(answer, view.state.doc), true);
  view.dispatch({ effects: replace.of(set) });
}
