// Fetches what the picture shows, whenever the text, the cursor or the chosen view changes.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { TYPING_PAUSE_MS } from "../document";
import type { OpenText } from "../engine/client";
import { type Answered, useAnswerAtCursor } from "../engine/useAnswer";
import { askDrawing, askSummary, type Drawing, type Summary } from "./requests";

export type View = "game" | Summary;

export interface Scene {
  view: View;
  cursor: number;
  drawing: Drawing | null;
  /** The HTML of the view, unless that is the game. */
  summary: string;
}

/** It is kept outside the picture, which is unmounted while another tab is shown. */
export const chosenView = signal<View>("game");

async function fetchScene(document: OpenText, place: number, chosen: View): Promise<Scene> {
  const drawing: Drawing | null = await askDrawing(document, place);
  const view: View = chosen === "standings" && !drawing?.hasStandings ? "game" : chosen;
  const summary: string = view === "game" ? "" : await askSummary(document, view);
  return { view, cursor: place, drawing, summary };
}

/** Whether an edit has spoilt the game that is being shown whole. */
function isSpoilt(shown: Answered<Scene>, latest: Answered<Scene>): boolean {
  const before = shown.answer?.drawing;
  const after = latest.answer?.drawing;
  if (!before || !after || before.obstacle || !after.obstacle) {
    return false;
  }
  const isEdited: boolean =
    shown.about?.name === latest.about?.name && shown.about?.text !== latest.about?.text;
  return isEdited && before.number === after.number;
}

/**
 * The scene to show. Most lines are wrong at some moment while they are typed, so the last whole
 * drawing stays until the typing pauses.
 */
export function useScene(): Answered<Scene> {
  const view: View = chosenView.value;
  const latest = useAnswerAtCursor((document, place) => fetchScene(document, place, view), [view]);
  const [pausedAt, setPausedAt] = useState<Answered<Scene>>();
  const shown = useRef(latest);
  if (pausedAt === latest || !isSpoilt(shown.current, latest)) {
    shown.current = latest;
  }
  useEffect(() => {
    if (shown.current === latest) {
      return undefined;
    }
    const timer: number = window.setTimeout(() => setPausedAt(latest), TYPING_PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [latest]);
  return shown.current;
}
