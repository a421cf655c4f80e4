// The picture of the open document: the game at the cursor, the standings or the figures.

import type { JSX } from "preact";
import { Game } from "./Game";
import { Report } from "./Report";
import type { Summary } from "./requests";
import { Steps } from "./Steps";
import { chosenView, type Scene, useScene, type View } from "./useScene";
import "./picture.css";

const LABELS: Record<View, string> = { game: "Game", standings: "Standings", figures: "Figures" };
const WHEN_EMPTY: Record<Summary, string> = {
  standings: "The standings will be here once a league has played a night.",
  figures: "Averages and best scores will be here once a game has been finished.",
};

function Switches({ views, shown }: { views: View[]; shown: View }): JSX.Element {
  return (
    <div class="picture-switches">
      {views.map((view) => (
        <button
          key={view}
          type="button"
          class="picture-switch"
          aria-pressed={view === shown}
          onClick={() => {
            chosenView.value = view;
          }}
        >
          {LABELS[view]}
        </button>
      ))}
    </div>
  );
}

function Content({ scene }: { scene: Scene }): JSX.Element {
  const { drawing, cursor, view, summary } = scene;
  if (drawing === null) {
    return (
      <div class="picture-empty">
        <h2>Nothing to draw yet</h2>
        <p>Keep score or type a game, and its sheet or board will be drawn here as you go.</p>
      </div>
    );
  }
  if (view === "game") {
    return <Game drawing={drawing} cursor={cursor} />;
  }
  if (summary === "") {
    return <p class="picture-empty">{WHEN_EMPTY[view]}</p>;
  }
  return <Report key={view} html={summary} />;
}

function TopBar({ scene: { drawing, view } }: { scene: Scene }): JSX.Element | null {
  if (drawing === null) {
    return null;
  }
  const views: View[] = drawing.hasStandings
    ? ["game", "standings", "figures"]
    : ["game", "figures"];
  return (
    <div class="picture-bar">
      <Switches views={views} shown={view} />
      {view === "game" && drawing.gameCount > 1 && (
        <Steps
          noun="Game"
          number={drawing.number}
          count={drawing.gameCount}
          previous={drawing.previousGame}
          next={drawing.nextGame}
        />
      )}
    </div>
  );
}

export function Picture(): JSX.Element {
  const { answer: scene, error } = useScene();
  return (
    <div class="picture">
      {error && <p class="fault picture-reason">{error}</p>}
      {scene && <TopBar scene={scene} />}
      {scene && <Content scene={scene} />}
    </div>
  );
}
