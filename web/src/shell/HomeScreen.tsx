import type { JSX } from "preact";
import { Icon } from "../controls/Icon";
import { SavedFiles } from "../files/SavedFiles";
import { chosenView } from "../picture/useScene";
import { EXAMPLES, type Example } from "./examples";
import { GameChoices } from "./GameChoices";
import { begin, showText } from "./navigation";
import { useScreenHeading } from "./useScreenHeading";
import "./home.css";

async function writeNewFile(): Promise<void> {
  await begin("Untitled.game", "", "Picture");
  showText();
}

function openExample({ title, text, view = "game" }: Example): Promise<void> {
  chosenView.value = view;
  return begin(`${title}.game`, text, "Picture");
}

function Examples(): JSX.Element {
  return (
    <section aria-labelledby="examples">
      <h2 id="examples">Examples</h2>
      <ul class="stack shell-examples">
        {EXAMPLES.map((example) => (
          <li key={example.title}>
            <button type="button" class="card" onClick={() => openExample(example)}>
              <strong>{example.title}</strong> <span class="soft">{example.about}</span>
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
          <span class="shell-wordmark">
            <img src="icon.svg" alt="" />
            scoresheet
          </span>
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
