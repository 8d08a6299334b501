// The Grundy table explorer. The address holds the question.

import type { JSX, TargetedInputEvent } from "preact";
import { useApi } from "../api";
import { t } from "../messages";
import { navigate, path, query, useKept, visitId } from "../router";
import type { GrundyView, Working } from "../types";
import { Button } from "../ui/controls";
import { useTitle } from "../ui/hooks";
import { Alert, Loaded, Note } from "../ui/states";
import { Binary } from "./Binary";
import { Plot } from "./Plot";
import { pileName } from "./position";

interface Question {
  game: string;
  piles: string;
  last: string;
}

/** Each with the other way to write it. */
const EXAMPLES = [
  ["{1, 3, 4}", "1,3,4"],
  ["Bachet", "1..3"],
  ["Nim", "nim"],
  ["Kayles", "0.77"],
  ["Dawson", "0.137"],
  ["0.07", ".07"],
];

function isNamed(game: string, names: string[]): boolean {
  const plain = (text: string) => text.toLowerCase().replace(/[{}\s]/g, "");
  return names.map(plain).includes(plain(game));
}

function questionInAddress(): Question {
  const game = query("game") || "1,3,4";
  const hasLongPeriod = isNamed(game, ["kayles", "dawson"]);
  return {
    game,
    piles: query("piles") ?? "",
    last: query("up_to") || (hasLongPeriod ? "160" : "40"),
  };
}

function addressOf({ game, piles, last }: Question): string {
  return path`/grundy?game=${game.trim()}&piles=${piles.replaceAll(",", " ").trim()}&up_to=${last.trim()}`;
}

export function GrundyPage(): JSX.Element {
  const asked = questionInAddress();
  // An edit belongs to its visit, so each new question fills the form anew.
  const [form, setForm] = useKept("form", asked);
  useTitle(t("page-grundy-title"));
  const onSubmit = (event: Event) => {
    event.preventDefault();
    // Back should find the earlier question with its answer.
    setForm(asked);
    navigate(addressOf(form));
  };
  const field = (name: keyof Question) => ({
    value: form[name],
    spellcheck: false,
    onInput: ({ currentTarget }: TargetedInputEvent<HTMLInputElement>) =>
      setForm({ ...form, [name]: currentTarget.value }),
  });
  return (
    <div class="page stack">
      <h1>{t("page-grundy-title")}</h1>
      <form class="card padded stack tight" onSubmit={onSubmit}>
        <div class="fields">
          <label class="grows">
            {t("page-grundy-game")}
            <input {...field("game")} aria-describedby="game-forms" />
          </label>
          <label>
            {t("page-grundy-last")}
            <input {...field("last")} inputMode="numeric" size={6} />
          </label>
          <label class="grows">
            {t("page-grundy-piles")}
            <input {...field("piles")} placeholder="5 9 10^18" />
          </label>
          <Button label={t("page-grundy-go")} look="primary" type="submit" />
        </div>
        <p id="game-forms" class="faint">
          {t("page-grundy-forms")}
        </p>
        <div class="row">
          {EXAMPLES.map((names) => (
            <a
              key={names[0]}
              class={`chip ${isNamed(form.game, names) ? "chosen" : ""}`}
              href={path`/grundy?game=${names[0] ?? ""}`}
            >
              {names[0]}
            </a>
          ))}
        </div>
      </form>
      {addressOf(form) === addressOf(asked) ? (
        <Answer key={visitId()} question={asked} />
      ) : (
        <Note>{t("page-grundy-changed")}</Note>
      )}
    </div>
  );
}

/** Made anew for each visit: it always asks, and never shows the answer to an earlier question. */
function Answer({ question }: { question: Question }): JSX.Element {
  const answer = useApi<GrundyView>(addressOf(question));
  if (answer.error) return <Alert text={answer.error.message} />;
  return <Loaded from={answer}>{(data) => <Results {...data} />}</Loaded>;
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
