import type { JSX } from "preact";
import type { Game, Turn } from "./requests";

interface Props {
  game: Game;
  starter: number;
  onChooseStarter: (player: number) => void;
}

/** The totals, and who is up. Until the first move, a tap on a player lets them begin. */
export function Players({ game, starter, onChooseStarter }: Props): JSX.Element {
  const up: number | null = game.isOver ? null : (game.next ?? starter);
  const last: Turn | undefined = game.turns.at(-1);
  return (
    <>
      <ul class="scrabble-players" aria-label="Totals">
        {game.players.map(({ name, total }, index) => (
          <li key={name} class="card" aria-current={index === up}>
            <span>{name}</span> <strong>{total}</strong>
            {up !== null && game.next === null && index !== up && (
              <button
                type="button"
                aria-label={`Let ${name} begin`}
                onClick={() => onChooseStarter(index)}
              />
            )}
          </li>
        ))}
      </ul>
      <p class="visually-hidden" role="status">
        {last && `${last.player}: ${last.action}, ${last.score}, total ${last.total}. `}
        {up === null ? game.verdict : `${game.players[up]?.name} is up.`}
      </p>
    </>
  );
}

/** Turns as the rows of a score sheet. */
export function Turns({ turns, label }: { turns: Turn[]; label: string }): JSX.Element | null {
  if (turns.length === 0) {
    return null;
  }
  const rows: JSX.Element[] = turns.map((turn, index) => (
    <tr key={index}>
      <th scope="row">{turn.player}</th>
      <td>{turn.action}</td>
      <td>{turn.score}</td>
      <td>{turn.total}</td>
    </tr>
  ));
  return (
    <table class="scrabble-turns" aria-label={label}>
      <tbody>{rows}</tbody>
    </table>
  );
}
