import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../controls/Icon";
import { OpenButton, WordListChoice } from "./Choosers";
import { Dialog } from "./Dialog";
import type { StoredFile } from "./database";
import { downloadFile } from "./downloads";
import { openDocument } from "./editing";
import { files, remove, unkept } from "./folder";
import { NoticeDialog } from "./NoticeDialog";

const KINDS: Record<StoredFile["kind"], string> = {
  document: "Changed",
  sheet: "Original sheet, added",
  table: "Rule table, added",
  words: "Word list, added",
};

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

function Row({ file, onDelete }: { file: StoredFile; onDelete(): void }): JSX.Element {
  const summary: JSX.Element = (
    <>
      <strong>{file.name}</strong>{" "}
      {unkept.value.includes(file.name) ? (
        <span class="files-unkept">Not saved, so download it</span>
      ) : (
        <span class="soft">{`${KINDS[file.kind]} ${DATES.format(file.changedAt)}`}</span>
      )}
    </>
  );
  return (
    <li class="card">
      {file.kind === "document" ? (
        <button type="button" class="files-name" onClick={() => openDocument(file)}>
          {summary}
        </button>
      ) : (
        <div class="files-name">{summary}</div>
      )}
      <IconButton
        label={`Download ${file.name}`}
        icon="Download"
        onClick={() => downloadFile(file.name, file.content)}
      />
      <IconButton label={`Delete ${file.name}`} icon="Delete" onClick={onDelete} />
    </li>
  );
}

function DeleteDialog({ name, onClose }: { name: string; onClose(): void }): JSX.Element {
  function confirm(): void {
    remove(name);
    onClose();
  }
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose}>
      <p>It will be gone from this browser for good. A copy that you have downloaded stays.</p>
      <button type="button" class="button files-unkept" onClick={confirm}>
        Delete
      </button>
    </Dialog>
  );
}

/** Documents come before the files that serve them, and the latest of each comes first. */
function inListOrder(one: StoredFile, other: StoredFile): number {
  const byKind: number = Number(other.kind === "document") - Number(one.kind === "document");
  return byKind || other.changedAt - one.changedAt;
}

export function SavedFiles(): JSX.Element {
  const [toDelete, setToDelete] = useState<string | null>(null);
  return (
    <section class="files-saved" aria-labelledby="files-heading">
      <header class="row">
        <h2 id="files-heading">Your files</h2>
        <OpenButton />
      </header>
      {files.value.length > 0 && (
        <ul class="stack files-list">
          {files.value.toSorted(inListOrder).map((file) => (
            <Row key={file.name} file={file} onDelete={() => setToDelete(file.name)} />
          ))}
        </ul>
      )}
      <WordListChoice />
      <p class="soft">
        Games are kept in this browser as you score. Open or drop .game and GCG files, spreadsheets,
        rule tables or a word list.
      </p>
      {toDelete !== null && <DeleteDialog name={toDelete} onClose={() => setToDelete(null)} />}
      <NoticeDialog />
    </section>
  );
}
