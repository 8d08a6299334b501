// Piles of stones to pick from, and a form that makes the same moves in piles of any size.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { range } from "../format";
import { t } from "../messages";
import type { MoveView } from "../types";
import { Button } from "../ui/controls";
import { useStoneFocus } from "./focus";
import { type Layout, mostFrom, pileName } from "./position";

const TALLEST = 24n;
const MOST_DRAWN = 30;

interface Props {
  layout: Layout;
  /** The stones that it took are drawn in outline. */
  last?: MoveView;
  /** Undefined while it is not the student's turn. */
  play?: (index: number, take: bigint) => void;
}

export function Board({ layout, last, play }: Props): JSX.Element {
  const { game, piles } = layout;
  const focus = useStoneFocus();
  const areSteps = game === "staircase";
  const isSmall = piles.length <= MOST_DRAWN;
  // As tall as it has ever been, so that it does not move under the pointer as the piles shrink.
  const room = useRef(4);
  const heights = piles.map(
    (pile, index) => (pile <= TALLEST ? Number(pile) : 5) + (areSteps ? index : 0),
  );
  room.current = isSmall ? Math.max(room.current, ...heights) : 0;
  return (
    <fieldset
      class={`board ${game} ${isSmall ? "" : "crowded"}`}
      style={{ "--room": room.current }}
      aria-label={t("page-board")}
      tabIndex={-1}
      {...focus}
    >
      {piles.map((pile, index) => {
        const name = pileName(game, index);
        const most = mostFrom(layout, index);
        const gone = last?.index === index ? BigInt(last.take) : 0n;
        const isDrawn = isSmall && pile <= TALLEST;
        return (
          <div key={index} class="pile">
            <div class="stones">
              {range(isDrawn ? Number(pile) : 0).map((level) => {
                const take = pile - BigInt(level);
                return take > most ? (
                  <span key={level} class="stone fixed" />
                ) : (
                  <button
                    key={level}
                    type="button"
                    class="stone"
                    tabIndex={take === 1n ? 0 : -1}
                    aria-disabled={!play}
                    aria-label={t("page-take-from", {
                      game,
                      take: String(take),
                      pile: name,
                      size: String(pile),
                    })}
                    onClick={() => play?.(index, take)}
                  />
                );
              })}
              {range(isDrawn && pile + gone <= TALLEST ? Number(gone) : 0).map((level) => (
                <span key={`gone${level}`} class="stone gone" />
              ))}
              {!isDrawn && isSmall && (
                <span class="heap" style={{ "--digits": String(pile).length }} />
              )}
            </div>
            <div class="base" style={{ "--rise": areSteps && isSmall ? index : 0 }}>
              <strong>{String(pile)}</strong>
              <small>{name}</small>
            </div>
          </div>
        );
      })}
    </fieldset>
  );
}

export function MoveForm({ layout, play }: Props): JSX.Element {
  const [chosen, choose] = useState(0);
  const open = range(layout.piles.length).filter((index) => mostFrom(layout, index) > 0n);
  const index = open.includes(chosen) ? chosen : (open[0] ?? 0);
  const most = mostFrom(layout, index);
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const field = event.currentTarget.querySelector("input");
    if (!field) return;
    const text = field.value.trim();
    const take = /^\d+$/.test(text) ? BigInt(text) : 0n;
    if (play && take >= 1n && take <= most) {
      field.value = "";
      return play(index, take);
    }
    // The next number that is typed replaces this one.
    field.select();
    if (!play) return;
    field.setCustomValidity(t("play-take-range", { most: String(most) }));
    field.reportValidity();
  };
  return (
    <form class="fields" noValidate onSubmit={onSubmit}>
      <label>
        {t("page-from")}
        <select value={index} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
          {open.map((at) => (
            <option key={at} value={at}>
              {pileName(layout.game, at)}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t("page-how-many")}
        <input
          inputMode="numeric"
          size={Math.max(6, String(most).length + 2)}
          placeholder={`1–${most}`}
          onInput={({ currentTarget }) => currentTarget.setCustomValidity("")}
        />
      </label>
      <Button label={t("page-move")} type="submit" aria-disabled={!play} />
    </form>
  );
}
