// Hands the open document to the user, as a file or on paper. The library writes every format.

import { cursor, openText } from "../document";
import { reasonOf } from "../messages";
import type { StoredFile } from "./database";
import { extensionOf, stemOf } from "./names";
import { type Note, notice, type Offer } from "./notices";
import { askSave, type Format, type Written } from "./requests";

/** How long a browser is given to begin a download before its bytes are let go. */
const DOWNLOAD_MILLISECONDS = 60_000;

export function downloadFile(name: string, content: StoredFile["content"]): void {
  const link: HTMLAnchorElement = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

async function write(format: Format): Promise<Written> {
  const open = openText.peek();
  // In its own format a document is given as it was typed, faults and all.
  if (extensionOf(open.name).toLowerCase() === `.${format}`) {
    return { texts: [open.text], notes: [] };
  }
  try {
    return await askSave(open, format, cursor.peek());
  } catch (error) {
    return { texts: [], notes: [{ isError: true, message: reasonOf(error) }] };
  }
}

/** Does the one thing that was asked for, unless there is something to read or to choose first. */
function deliver(verb: string, notes: Note[], offers: Offer[]): void {
  if (offers.length === 1 && notes.length === 0) {
    offers[0]?.take();
    return;
  }
  const title: string = offers.length > 0 ? `Before you ${verb}` : `There is nothing to ${verb}`;
  notice.value = { title, notes, offers };
}

export async function download(format: Format): Promise<void> {
  const stem: string = stemOf(openText.peek().name);
  const { texts, notes } = await write(format);
  // Without a byte-order mark, Excel misreads the accents of a CSV file.
  const mark: string = format === "csv" ? "\uFEFF" : "";
  const offers: Offer[] = texts.map((text, index) => {
    const name: string = texts.length > 1 ? `${stem}-${index + 1}.${format}` : `${stem}.${format}`;
    return { label: `Download ${name}`, take: () => downloadFile(name, mark + text) };
  });
  deliver("download", notes, offers);
}

function printPage(html: string): void {
  document.querySelector(".files-printed")?.remove();
  const frame: HTMLIFrameElement = document.createElement("iframe");
  frame.className = "files-printed";
  frame.inert = true;
  frame.srcdoc = html;
  frame.addEventListener("load", () => frame.contentWindow?.print(), { once: true });
  document.body.append(frame);
}

export async function print(): Promise<void> {
  const { texts, notes } = await write("html");
  const offers: Offer[] = texts.map((html) => ({ label: "Print", take: () => printPage(html) }));
  deliver("print", notes, offers);
}
