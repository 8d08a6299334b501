// The Grundy table explorer. The address holds the question.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useApi } from "../api";
import { t } from "../messages";
import { navigate, path, query } from "../router";
import type { GrundyView, Working } from "../types";
import { Button } from "../ui/controls";
import { useTitle } from "../ui/hooks";
import { Alert } from "../ui/states";
import { Binary } from "./Binary";
import { Plot } from "./Plot";
import { pileName } from "./position";

export function GrundyPage(): JSX.Element {
  const game = query("game") || "1,3,4";
  const piles = query("piles") ?? "";
  const last = query("up_to") || (["kayles", "dawson"].includes(game) ? "160" : "40");
  const { data, error } = useApi<GrundyView>(
    path`/grundy?game=${game}&piles=${piles}&up_to=${last}`,
  );
  useTitle(t("page-grundy-title"));
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const field = (name: string) => String(form.get(name)).trim();
    navigate(
      path`/grundy?game=${field("game")}&piles=${field("piles").replaceAll(",", " ")}&up_to=${field("up_to")}`,
    );
  };
  const examples = [
    ["1,3,4", "{1, 3, 4}"],
    ["1..3", "Bachet"],
    ["nim", "Nim"],
    ["kayles", "Kayles"],
    ["dawson", "Dawson"],
    ["0.07", "0.07"],
  ];
  return (
    <div class="page stack">
      <h1>{t("page-grundy-title")}</h1>
      <form class="card padded stack tight" onSubmit={onSubmit}>
        <div class="fields">
          <label class="grows">
            {t("page-grundy-game")}
            <input
              key={game}
              name="game"
              defaultValue={game}
              required
              spellcheck={false}
              aria-describedby="game-forms"
            />
          </label>
          <label>
            {t("page-grundy-last")}
            <input
              key={last}
              name="up_to"
              type="number"
              min={0}
              max={1000}
              defaultValue={last}
              required
            />
          </label>
          <label class="grows">
            {t("page-grundy-piles")}
            <input
              key={piles}
              name="piles"
              defaultValue={piles}
              placeholder="5 9 10^18"
              spellcheck={false}
            />
          </label>
          <Button label={t("page-grundy-go")} look="primary" type="submit" />
        </div>
        <p id="game-forms" class="faint">
          {t("page-grundy-forms")}
        </p>
        <div class="row">
          {examples.map(([code = "", name]) => (
            <a
              key={code}
              class={`chip ${code === game ? "chosen" : ""}`}
              href={path`/grundy?game=${code}`}
            >
              {name}
            </a>
          ))}
        </div>
      </form>
      <Alert text={error?.message} />
      {data && !error && <Results {...data} />}
    </div>
  );
}

function Results({ table, period, summary, position }: GrundyView): JSX.Element {
  return (
    <>
      <section class="card padded stack tight">
        <p role="status">{summary}</p>
        <Plot values={table.map((row) => row.grundy)} period={period} />
      </section>
      {position && <Position working={position} step={period?.length ?? 0} />}
      <section class="card padded">
        <table class="list values">
          <thead>
            <tr>
              <th class="right">n</th>
              <th class="right">g(n)</th>
              <th>{t("grundy-steps")}</th>
            </tr>
          </thead>
          <tbody>
            {table.map(({ n, grundy, steps }) => (
              <tr key={n} class={grundy === 0 ? "zero" : ""}>
                <td class="right">{n}</td>
                <td class="right">{grundy}</td>
                <td>{steps}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

function Position({ working, step }: { working: Working<string>; step: number }): JSX.Element {
  const { piles, grundy, nim_sum, winning_moves } = working;
  return (
    <section class="card padded stack tight">
      <h2>{t("page-grundy-position")}</h2>
      <Binary
        rows={grundy.map((value, index) => [
          `${pileName("nim", index)}: g(${piles[index]})`,
          BigInt(value),
        ])}
      />
      <p>{nim_sum === "0" ? t("grundy-loses") : t("grundy-wins", { sum: nim_sum })}</p>
      <ul class="moves">
        {winning_moves.map(({ pile, take, leaves, more }, index) => (
          <li key={index}>
            {t("grundy-move", {
              pile,
              take,
              change: `${piles[Number(pile) - 1]} → ${leaves.join(" + ")}`,
            })}
            {more !== "0" && <span class="faint"> {t("grundy-more", { count: more, step })}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
