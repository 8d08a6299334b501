// The form that starts a new game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../format";
import { t } from "../messages";
import { Button, Check } from "../ui/controls";
import type { GameName } from "./names";

function randomPosition(game: GameName): string {
  const between = (low: number, high: number) => low + Math.floor(Math.random() * (high - low + 1));
  if (game === "bachet") return `${between(10, 21)} ${between(2, 5)}`;
  const piles =
    game === "staircase"
      ? range(between(4, 6)).map(() => between(0, 5))
      : range(between(3, 5)).map(() => between(1, 11));
  return piles.join(" ");
}

interface Props {
  game: GameName;
  start: string;
  second: boolean;
  begin: (position: string, second: boolean) => void;
}

export function Setup({ game, start, second: wasSecond, begin }: Props): JSX.Element {
  const [position, setPosition] = useState(start);
  const [second, setSecond] = useState(wasSecond);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    begin(position.replaceAll(",", " "), second);
  };
  return (
    <form class="card padded stack tight" onSubmit={onSubmit}>
      <h2>{t("page-new-game")}</h2>
      <label class="field">
        {t("page-position", { game })}
        <input
          value={position}
          spellcheck={false}
          onInput={({ currentTarget }) => setPosition(currentTarget.value)}
        />
      </label>
      <Check label={t("page-second")} checked={second} onChange={setSecond} />
      <div class="row">
        <Button label={t("page-begin")} look="primary" type="submit" />
        <Button label={t("page-random")} onClick={() => begin(randomPosition(game), second)} />
      </div>
    </form>
  );
}
