// Who is stuck on what: those who have not solved a problem, by why their latest submission fails.

import type { JSX } from "preact";
import { useApi, usePolling } from "../api";
import { visible } from "../format";
import { capitalised, t } from "../messages";
import type { StuckGroup, StuckOn } from "../types";
import { Badge } from "../ui/Badge";
import { Listing } from "../ui/Listing";
import { Empty, Loaded } from "../ui/states";
import { withQuery } from "./scope";

const POLL_MS = 5000;

export function Stuck({ contest }: { contest?: string }): JSX.Element {
  const stuck = useApi<StuckOn[]>(withQuery("/class/stuck", { contest }));
  usePolling(stuck.reload, POLL_MS);
  return (
    <Loaded from={stuck}>
      {(all) => (
        <div class="stack">
          {all.length === 0 && (
            <Empty icon="check" title={t("coach-nobody-stuck")} text={t("coach-stuck-about")} />
          )}
          {all.map(({ problem, title, solved, groups }) => (
            <section key={problem} class="stack tight" aria-label={title}>
              <header class="row">
                <h2>{visible(title)}</h2>
                <span class="chip">{t("coach-solved-by", { count: solved })}</span>
              </header>
              <div class="halves">
                {groups.map((group, position) => (
                  <Group key={position} {...group} />
                ))}
              </div>
            </section>
          ))}
        </div>
      )}
    </Loaded>
  );
}

function Group({ kind, message, counterexample, students }: StuckGroup): JSX.Element {
  // Such a message may name a line, which is that of the first one's source.
  const isExample =
    students.length > 1 &&
    !["known-mistake", "same-output", "awaited", "unexplained"].includes(kind);
  return (
    <article class="group stack tight">
      <h3>{t("coach-group-size", { count: students.length })}</h3>
      {isExample && (
        <small class="faint">
          {t("coach-for-example", { name: visible(students[0]?.name ?? "") })}
        </small>
      )}
      <p class="written">{capitalised(visible(message))}</p>
      {counterexample && (
        <div class="abreast">
          <Listing title={t("input")} text={counterexample.input} />
          {counterexample.output && (
            <Listing title={t("coach-their-output")} text={counterexample.output} tone="bad" />
          )}
          {counterexample.expected.trim() && (
            <Listing title={t("why-right-output")} text={counterexample.expected} tone="good" />
          )}
        </div>
      )}
      <ul class="people">
        {students.map(({ username, name, submission, verdict, attempts }) => (
          <li key={username}>
            <Badge verdict={verdict} /> <a href={`/history/${submission}`}>{visible(name)}</a>{" "}
            <small class="faint">{t("contest-tries", { count: attempts })}</small>
          </li>
        ))}
      </ul>
    </article>
  );
}
