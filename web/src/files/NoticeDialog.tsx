import type { JSX } from "preact";
import { Sentence } from "../controls/Sentence";
import { Dialog } from "./Dialog";
import { type Note, notice } from "./notices";

const MOST_NOTES = 200;

function NoteItem({ note }: { note: Note }): JSX.Element {
  return (
    <li class={note.isError ? "error" : "warning"}>
      <span class="soft">
        {note.isError ? "Error" : "Warning"}
        {note.place && ` in ${note.place}`}
      </span>
      <Sentence text={note.message} />
      {note.advice && (
        <span class="soft">
          <Sentence text={note.advice} />
        </span>
      )}
    </li>
  );
}

export function NoticeDialog(): JSX.Element | null {
  if (!notice.value) {
    return null;
  }
  const { title, notes, offers } = notice.value;
  const errorsFirst = notes.toSorted((one, other) => Number(other.isError) - Number(one.isError));
  function close(): void {
    notice.value = null;
  }
  return (
    <Dialog title={title} onClose={close}>
      <ul class="stack files-notes">
        {errorsFirst.slice(0, MOST_NOTES).map((note, index) => (
          <NoteItem key={index} note={note} />
        ))}
      </ul>
      {notes.length > MOST_NOTES && <p>There are {notes.length - MOST_NOTES} more.</p>}
      {offers.map((offer) => (
        <button
          key={offer.label}
          type="button"
          class="button primary"
          onClick={() => {
            offer.take();
            if (offers.length === 1) {
              close();
            }
          }}
        >
          {offer.label}
        </button>
      ))}
    </Dialog>
  );
}
