import type { JSX } from "preact";
import { SavedFiles } from "../files/SavedFiles";
import { EXAMPLES } from "./examples";
import { GameChoices } from "./GameChoices";
import { Icon } from "./Icon";
import { begin, showText } from "./navigation";
import { useScreenHeading } from "./useScreenHeading";
import { Wordmark } from "./Wordmark";
import "./home.css";

async function writeNewFile(): Promise<void> {
  await begin("Untitled.game", "", "Picture");
  showText();
}

function Examples(): JSX.Element {
  return (
    <section aria-labelledby="examples">
      <h2 id="examples">Examples</h2>
      <ul class="shell-examples">
        {EXAMPLES.map(({ title, about, text }) => (
          <li key={title}>
            <button type="button" onClick={() => begin(`${title}.game`, text, "Picture")}>
              <strong>{title}</strong> <span class="soft">{about}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HomeScreen(): JSX.Element {
  const heading = useScreenHeading("scoresheet");
  return (
    <main class="shell-home">
      <header>
        <h1 ref={heading} tabIndex={-1}>
          <Wordmark />
        </h1>
        <p>Keep score at bowling and Scrabble, and catch every slip.</p>
      </header>
      <div class="shell-starts">
        <GameChoices />
        <button type="button" class="button quiet" onClick={writeNewFile}>
          <Icon name="Text" />
          Write a new file
        </button>
      </div>
      <SavedFiles />
      <Examples />
      <footer class="soft">
        <Icon name="Lock" />
        Nothing leaves this device. Your games are kept in this browser.
      </footer>
    </main>
  );
}
