// The open document. Its text is the only record of a game, and lives in one CodeMirror view, so
// that typing, the keypad and the rules panel all share one history.

import { history, isolateHistory, undo, undoDepth } from "@codemirror/commands";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { batch, computed, signal } from "@preact/signals";
import type { Change, OpenText } from "./engine/client";

/** A half-typed line is nearly always wrong, so a new mistake is shown after this pause in typing. */
export const TYPING_PAUSE_MS = 700;

/** The document's file name, such as `Friday.game`. It is null on the first screen. */
export const name = signal<string | null>(null);
export const text = signal("");
export const cursor = signal(0);
export const canUndo = signal(false);
/** The name of the word list that every game is checked against. */
export const wordList = signal<string | null>(null);

export const openText = computed<OpenText>(() => ({
  name: name.value ?? "untitled.game",
  text: text.value,
  words: wordList.value,
}));

const features = new Compartment();

function publish(state: EditorState): void {
  batch(() => {
    text.value = state.doc.toString();
    cursor.value = state.selection.main.head;
    canUndo.value = undoDepth(state) > 0;
  });
}

function newState(doc: string, extensions: Extension): EditorState {
  const listener = EditorView.updateListener.of((update) => {
    if (update.docChanged || update.selectionSet) {
      publish(update.state);
    }
  });
  return EditorState.create({
    doc,
    selection: { anchor: 0 },
    extensions: [history(), listener, features.of(extensions)],
  });
}

export const view = new EditorView({ state: newState("", []) });

/** Gives the view its colours, keys and help. */
export function setEditorFeatures(extensions: Extension): void {
  view.dispatch({ effects: features.reconfigure(extensions) });
}

/** Puts another document in the view, with a history of its own. */
export function show(newName: string | null, newText: string): void {
  view.setState(newState(newText, features.get(view.state) ?? []));
  batch(() => {
    name.value = newName;
    publish(view.state);
  });
}

/**
 * Makes changes as one step of the history, and puts the cursor at a place in the new text. It does
 * nothing, and says so, if the text is no longer the one that the changes were worked out for.
 */
export function applyChanges(about: OpenText, changes: Change[], newCursor?: number): boolean {
  if (about.text !== text.value) {
    return false;
  }
  const selection = newCursor === undefined ? undefined : { anchor: newCursor };
  view.dispatch({ changes, selection, annotations: isolateHistory.of("full") });
  return true;
}

/** Makes changes in the same way, and leaves the cursor after the first. With none, it gives false. */
export function applyAndFollow(about: OpenText, changes: Change[]): boolean {
  const first: Change | undefined = changes[0];
  return first !== undefined && applyChanges(about, changes, first.from + first.insert.length);
}

export function undoLastChange(): void {
  undo(view);
}

export function moveCursor(place: number): void {
  const anchor: number = Math.min(place, view.state.doc.length);
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
}
