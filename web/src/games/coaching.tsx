// What explains a game: its working, and the move that lost it.

import type { JSX } from "preact";
import { capitalised, t } from "../messages";
import type { GameView } from "../types";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Binary, xor } from "./Binary";
import { type Layout, pileName } from "./position";

export function Working({ layout: { game, piles, most } }: { layout: Layout }): JSX.Element {
  if (game === "bachet")
    return <p>{`${piles[0]} mod ${most + 1n} = ${(piles[0] ?? 0n) % (most + 1n)}`}</p>;
  const all = piles.map((pile, index): [string, bigint] => [pileName(game, index), pile]);
  const rows = all.filter((_, index) => game !== "staircase" || index % 2 === 1);
  const isEndgame = game === "misere" && piles.filter((pile) => pile > 1n).length <= 1;
  const isZero = xor(rows.map(([, pile]) => pile)) === 0n;
  return (
    <>
      <Binary rows={rows} />
      <p class="faint">
        {isEndgame ? t("play-why-misere") : isZero ? t("page-xor-zero") : t("page-xor-other")}
      </p>
    </>
  );
}

interface ReviewProps {
  state: GameView;
  retry: (turn: number) => void;
  swap: () => void;
}

export function Review({ state, retry, swap }: ReviewProps): JSX.Element {
  const mistake = state.lost_at;
  const lines = mistake
    ? [
        t("play-slip-played", { described: mistake.played.text }),
        t("play-slip-better", { described: mistake.better.text }),
        mistake.reason,
      ]
    : [t("page-lost-from-start")];
  return (
    <section class="diagnosis">
      <Icon name="bulb" />
      <div>
        {mistake && (
          <h3>{`${t("play-slip", { number: mistake.turn })} (${mistake.position.join(", ")})`}</h3>
        )}
        <p>{lines.map(capitalised).join("\n")}</p>
        <Button
          label={mistake ? t("page-retry-from") : t("page-swap")}
          look="small"
          onClick={mistake ? () => retry(mistake.turn) : swap}
        />
      </div>
    </section>
  );
}
