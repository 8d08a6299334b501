// The moves of a game so far.

import type { JSX } from "preact";
import { range } from "../format";
import { t } from "../messages";
import type { PlayedMove } from "../types";

export function told({ player, text }: PlayedMove): string {
  return player === "you"
    ? t("play-you-moved", { described: text })
    : t("play-agon-moved", { described: text });
}

interface Props {
  moves: PlayedMove[];
  /** The number of the move that lost the win. */
  lostAt?: number;
}

/** One number covers a move of each player, as in chess. The review and `agon play` count so too. */
export function Moves({ moves, lostAt }: Props): JSX.Element {
  return (
    <section class="card padded stack tight">
      <h2>{t("page-moves")}</h2>
      <ol class="moves">
        {range(Math.ceil(moves.length / 2)).map((index) => (
          <li key={index} class={index + 1 === lostAt ? "lost" : ""}>
            {moves.slice(2 * index, 2 * index + 2).map((move) => (
              <div key={move.player} class={move.player}>
                {told(move)}
              </div>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
