// What the rest of the app calls to start, and to open and close the user's documents.

import { reasonOf, say } from "../messages";
import { followHistory, markHistory, openDocument, watchDocument } from "./editing";
import { load } from "./folder";
import { isLink, readLink } from "./link";
import { acceptDrops, addDocument } from "./opening";
import { keepWordList, supplyEngine } from "./supply";

export { closeDocument } from "./editing";

/** Opens a text as a document. It replaces none, and takes another name if its own is in use. */
export async function createDocument(name: string, text: string): Promise<void> {
  openDocument(await addDocument(name, text));
}

async function openLink(): Promise<void> {
  const fragment: string = location.hash;
  if (!isLink(fragment)) {
    return;
  }
  // The address is cleared, so that a reload opens the document as it has been edited since.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const shared = await readLink(fragment);
    await createDocument(shared.name, shared.text);
  } catch (error) {
    say("problem", reasonOf(error));
    markHistory();
  }
}

/** Reads the stored files, and opens the link in the address or the document that was open. */
export async function start(): Promise<void> {
  await load();
  keepWordList();
  followHistory();
  supplyEngine();
  watchDocument();
  acceptDrops();
  addEventListener("hashchange", openLink);
  await openLink();
}
