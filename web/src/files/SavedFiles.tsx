import type { JSX } from "preact";
import { useState } from "preact/hooks";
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

const DOWNLOAD_ICON = "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14";
const DELETE_ICON = "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13";

function Action(props: { label: string; icon: string; onClick(): void }): JSX.Element {
  const { label, icon, onClick } = props;
  return (
    <button type="button" class="files-icon" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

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
    <li>
      {file.kind === "document" ? (
        <button type="button" class="files-name" onClick={() => openDocument(file)}>
          {summary}
        </button>
      ) : (
        <div class="files-name">{summary}</div>
      )}
      <Action
        label={`Download ${file.name}`}
        icon={DOWNLOAD_ICON}
        onClick={() => downloadFile(file.name, file.content)}
      />
      <Action label={`Delete ${file.name}`} icon={DELETE_ICON} onClick={onDelete} />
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
      <header>
        <h2 id="files-heading">Your files</h2>
        <OpenButton />
      </header>
      {files.value.length > 0 && (
        <ul class="files-list">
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
