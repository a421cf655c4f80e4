import type { JSX } from "preact";
import { wordList } from "../document";
import { files } from "./folder";
import { openFiles } from "./opening";

export function OpenButton({ onChosen }: { onChosen?(): void }): JSX.Element {
  function choose(input: HTMLInputElement): void {
    openFiles([...(input.files ?? [])]);
    // The same file may be chosen again, once it has been mended.
    input.value = "";
    onChosen?.();
  }
  return (
    <label class="button files-open">
      Open files
      <input
        class="visually-hidden"
        type="file"
        multiple
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}

export function WordListChoice(): JSX.Element | null {
  const lists = files.value.filter((file) => file.kind === "words");
  if (lists.length === 0) {
    return null;
  }
  return (
    <label class="row">
      Word list
      <select
        class="field"
        value={wordList.value ?? ""}
        onChange={(event) => {
          wordList.value = event.currentTarget.value || null;
        }}
      >
        <option value="">None</option>
        {lists.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
