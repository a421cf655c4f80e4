import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../controls/Icon";
import { Sentence } from "../controls/Sentence";
import { dismiss, type Message, messages } from "../messages";

const NEWS_MILLISECONDS = 5000;

function Toast({ message }: { message: Message }): JSX.Element {
  useEffect(() => {
    if (message.kind === "problem") {
      return;
    }
    const timer: number = window.setTimeout(() => dismiss(message), NEWS_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class={`shell-message ${message.kind}`}>
      <p role={message.kind === "problem" ? "alert" : undefined}>
        <Sentence text={message.text} />
      </p>
      <IconButton icon="Close" label="Dismiss" onClick={() => dismiss(message)} />
    </div>
  );
}

export function Messages(): JSX.Element {
  return (
    <div class="shell-messages" aria-live="polite">
      {messages.value.map((message) => (
        <Toast key={message.text} message={message} />
      ))}
    </div>
  );
}
