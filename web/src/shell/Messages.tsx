import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Sentence } from "../editor/Sentence";
import { dismiss, type Message, messages } from "../messages";
import { Icon } from "./Icon";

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
      <button
        type="button"
        class="shell-icon-button"
        aria-label="Dismiss"
        onClick={() => dismiss(message)}
      >
        <Icon name="Close" />
      </button>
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
