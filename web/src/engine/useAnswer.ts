import { useEffect, useState } from "preact/hooks";
import { cursor, openText } from "../document";
import { reasonOf } from "../messages";
import { newQueue, type Queue } from "../queue";
import { filesVersion, type OpenText } from "./client";

/** The latest answer, with the text that it is for. Both stay until the next answer comes. */
export interface Answered<Answer> {
  answer?: Answer;
  about?: OpenText;
  error?: string;
}

/**
 * Asks again whenever the open text, the files or one of the `inputs` changes. Only one question
 * is under way at a time, so a slow engine skips keystrokes and never falls behind them.
 */
export function useAnswer<Answer>(
  question: (document: OpenText) => Promise<Answer>,
  inputs: readonly unknown[],
): Answered<Answer> {
  const [answered, setAnswered] = useState<Answered<Answer>>({});
  const [enqueue] = useState<Queue>(newQueue);
  const about: OpenText = openText.value;
  useEffect(() => {
    let isOvertaken = false;
    enqueue(async () => {
      if (isOvertaken) {
        return;
      }
      try {
        setAnswered({ answer: await question(about), about });
      } catch (error) {
        setAnswered({ error: reasonOf(error), about });
      }
    });
    return () => {
      isOvertaken = true;
    };
  }, [about, filesVersion.value, ...inputs]);
  return answered;
}

/** The same, for a question about the place of the cursor, which is asked again when that moves. */
export function useAnswerAtCursor<Answer>(
  question: (document: OpenText, cursor: number) => Promise<Answer>,
  inputs: readonly unknown[] = [],
): Answered<Answer> {
  const place: number = cursor.value;
  return useAnswer((document) => question(document, place), [place, ...inputs]);
}
