import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openText } from "../document";
import { reasonOf } from "../messages";
import { rename } from "./editing";
import { extensionOf, stemOf } from "./names";

export function RenameForm({ onDone }: { onDone(): void }): JSX.Element {
  const name: string = openText.value.name;
  const [stem, setStem] = useState(stemOf(name));
  const [refusal, setRefusal] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    rename(stem.trim(), extensionOf(name)).then(onDone, (error) => setRefusal(reasonOf(error)));
  }
  return (
    <form onSubmit={submit}>
      <div class="row">
        <input
          class="field"
          aria-label="File name"
          required
          value={stem}
          onInput={(event) => setStem(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Rename
        </button>
      </div>
      {refusal && (
        <p role="alert" class="files-warning">
          {refusal}
        </p>
      )}
    </form>
  );
}
