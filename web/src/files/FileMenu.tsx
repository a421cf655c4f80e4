import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { name } from "../document";
import { OpenButton, WordListChoice } from "./Choosers";
import { Dialog } from "./Dialog";
import { download, print } from "./downloads";
import { unkept } from "./folder";
import { NoticeDialog } from "./NoticeDialog";
import { RenameForm } from "./RenameForm";
import type { Format } from "./requests";
import { ShareLink } from "./ShareLink";

const DOWNLOADS: readonly { format: Format; label: string; about: string }[] = [
  { format: "game", label: ".game", about: "To open here again" },
  { format: "html", label: "Page", about: "Every game, to send or post" },
  { format: "svg", label: "Picture", about: "The game in view" },
  { format: "csv", label: "CSV", about: "Bowling, for a spreadsheet" },
  { format: "gcg", label: "GCG", about: "Scrabble, for other programs" },
];

function Downloads({ onChosen }: { onChosen(): void }): JSX.Element {
  return (
    <fieldset class="files-downloads">
      <legend>Download as</legend>
      {DOWNLOADS.map(({ format, label, about }) => (
        <button
          key={format}
          type="button"
          class="button"
          onClick={() => {
            onChosen();
            download(format);
          }}
        >
          {label} <span class="soft">{about}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function FileMenu(): JSX.Element {
  const [shown, setShown] = useState<"menu" | "link" | null>(null);
  const isUnkept: boolean = unkept.value.includes(name.value ?? "");
  function close(): void {
    setShown(null);
  }
  function closeAndPrint(): void {
    close();
    print();
  }
  return (
    <>
      <button
        type="button"
        class={isUnkept ? "button files-unkept" : "button quiet"}
        aria-haspopup="dialog"
        onClick={() => setShown("menu")}
      >
        {isUnkept ? "Not saved" : "File"}
      </button>
      {shown === "menu" && (
        <Dialog title="File" onClose={close}>
          {isUnkept && (
            <p class="files-warning">The browser is not keeping this. Download it as .game.</p>
          )}
          <RenameForm onDone={close} />
          <div class="actions">
            <button type="button" class="button primary" onClick={() => setShown("link")}>
              Share a link
            </button>
            <button type="button" class="button" onClick={closeAndPrint}>
              Print
            </button>
            <OpenButton onChosen={close} />
          </div>
          <Downloads onChosen={close} />
          <WordListChoice />
        </Dialog>
      )}
      {shown === "link" && (
        <Dialog title="Share a link" onClose={close}>
          <ShareLink />
        </Dialog>
      )}
      <NoticeDialog />
    </>
  );
}
