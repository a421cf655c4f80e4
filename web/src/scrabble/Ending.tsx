import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { makeMove } from "./moves";
import { Turns } from "./Players";
import { askPreview, type Game, type Move } from "./requests";
import { Remarks, TILES_FIELD } from "./WordParts";

/** Ends the game: who went out, if anyone did, and the tiles that the others are left with. */
export function Ending({ game }: { game: Game }): JSX.Element {
  const lastPlayer: number = game.players.findIndex(
    ({ name }) => name === game.withdrawable?.player,
  );
  const [out, setOut] = useState<number | null>(lastPlayer < 0 ? null : lastPlayer);
  const [racks, setRacks] = useState<string[]>(game.players.map(() => ""));
  const move: Move = { kind: "end", out, racks };
  const { answer } = useAnswer((document) => askPreview(document, move, 0), [out, racks]);

  function finish(event: Event): void {
    event.preventDefault();
    makeMove(move, 0);
  }

  function setRack(player: number, tiles: string): void {
    setRacks(game.players.map((_, index) => (index === player ? tiles : (racks[index] ?? ""))));
  }

  return (
    <form class="form" onSubmit={finish}>
      <label>
        Who went out?
        <select
          class="field"
          value={out ?? ""}
          onChange={({ currentTarget: { value } }) => setOut(value === "" ? null : Number(value))}
        >
          <option value="">Nobody</option>
          {game.players.map(({ name }, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {game.players.map(
        ({ name }, index) =>
          index !== out && (
            <label key={name}>
              Tiles that {name} has left
              <input
                {...TILES_FIELD}
                placeholder="? for a blank"
                value={racks[index]}
                onInput={(event) => setRack(index, event.currentTarget.value)}
              />
            </label>
          ),
      )}
      <div role="status">
        <Turns turns={answer?.outcome?.turns ?? []} label="The ending" />
        <Remarks preview={answer} />
      </div>
      <button type="submit" class="button primary" disabled={!answer?.outcome}>
        Finish the game
      </button>
    </form>
  );
}
