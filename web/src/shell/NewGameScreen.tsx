import type { JSX } from "preact";
import { NewBowlingGame } from "../bowling/NewBowlingGame";
import type { NewGame } from "../new-game/StartForm";
import type { GameKind } from "../picture/requests";
import { NewScrabbleGame } from "../scrabble/NewScrabbleGame";
import { Bar } from "./Bar";
import { AfterEngine } from "./Loading";
import { begin } from "./navigation";

function startScoring({ name, text }: NewGame): void {
  void begin(name, text, "Score");
}

export function NewGameScreen({ kind }: { kind: GameKind }): JSX.Element {
  const Form = kind === "bowling" ? NewBowlingGame : NewScrabbleGame;
  return (
    <div class="shell-screen">
      <Bar title={kind === "bowling" ? "New bowling game" : "New Scrabble game"} />
      <main class="shell-panel">
        <div class="shell-form">
          <AfterEngine>
            <Form onStart={startScoring} />
          </AfterEngine>
        </div>
      </main>
    </div>
  );
}
