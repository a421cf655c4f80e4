// Fetches what the picture shows, whenever the text, the cursor or the chosen view changes.

import { useEffect, useRef, useState } from "preact/hooks";
import { cursor } from "../document";
import type { OpenText } from "../engine/client";
import { type Answered, useAnswer } from "../engine/useAnswer";
import { type Drawing, drawGame, drawSummary, reportStyles, type Summary } from "./requests";

export type View = "game" | Summary;

export interface Scene {
  styles: string;
  view: View;
  cursor: number;
  drawing: Drawing | null;
  /** The HTML of the view, unless that is the game. */
  summary: string;
}

/** How long typing must pause before a line is taken to be wrong, and not just half typed. */
const PAUSE_MS = 700;

async function fetchScene(document: OpenText, place: number, chosen: View): Promise<Scene> {
  const styles: string = await reportStyles(document);
  const drawing: Drawing | null = await drawGame(document, place);
  const view: View = chosen === "standings" && !drawing?.hasStandings ? "game" : chosen;
  const summary: string = view === "game" ? "" : await drawSummary(document, view);
  return { styles, view, cursor: place, drawing, summary };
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
export function useScene(view: View): Answered<Scene> {
  const place: number = cursor.value;
  const latest = useAnswer((document) => fetchScene(document, place, view), [place, view]);
  const [pausedAt, setPausedAt] = useState<Answered<Scene>>();
  const shown = useRef(latest);
  if (pausedAt === latest || !isSpoilt(shown.current, latest)) {
    shown.current = latest;
  }
  useEffect(() => {
    if (shown.current === latest) {
      return undefined;
    }
    const timer: number = window.setTimeout(() => setPausedAt(latest), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [latest]);
  return shown.current;
}
