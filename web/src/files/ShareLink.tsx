import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OpenText } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { writeLink } from "./link";
import { askNeeds, type Needs } from "./requests";

/** Mail and chat programs may cut a link that is longer than this. */
const LONG_LINK = 8000;

interface Link {
  address: string;
  warnings: string[];
}

async function makeLink(open: OpenText): Promise<Link> {
  const address: string = await writeLink(open);
  const needs: Needs = await askNeeds(open);
  const warnings: string[] = [];
  if (needs.files.length > 0) {
    const names: string = new Intl.ListFormat("en").format(needs.files);
    warnings.push(`The link leaves out ${names}, which this document needs. Send that too.`);
  }
  if (needs.hasSeason) {
    warnings.push("The link leaves out any weeks of the league that are in other files.");
  }
  if (address.length > LONG_LINK) {
    warnings.push("The link is long, and some apps may cut it short. A file is safer.");
  }
  return { address, warnings };
}

export function ShareLink(): JSX.Element {
  const { answer: link, error } = useAnswer(makeLink, []);
  const [status, setStatus] = useState("");
  if (!link) {
    return <p role="status">{error ?? "Making the link…"}</p>;
  }
  async function copy(address: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setStatus("Copied.");
    } catch {
      setStatus("The browser would not copy it. Select the link and copy it yourself.");
    }
  }
  return (
    <>
      <p class="soft">The link holds a copy of this document as it is now. Nothing is uploaded.</p>
      {link.warnings.map((warning) => (
        <p key={warning} class="files-warning">
          {warning}
        </p>
      ))}
      <div class="row">
        <input
          class="field"
          aria-label="Link"
          readOnly
          value={link.address}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button primary" onClick={() => copy(link.address)}>
          Copy
        </button>
      </div>
      <p role="status">{status}</p>
    </>
  );
}
