// Above every page while a contest runs: its clock, its problems, and any news.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApi, usePolling } from "../api";
import { visible } from "../format";
import { IS_CLASS } from "../member";
import { t } from "../messages";
import { path, segments } from "../router";
import type { ContestList, ContestSummary } from "../types";
import { Clock, msUntil, nextMoment, setServerTime, useReloadAt } from "./clock";
import { CONTESTS_CHANGED, unread } from "./news";
import { letter } from "./words";

const POLL_MS = 10_000;
const SOON_MS = 3600 * 1000;

function mostUrgent(all: ContestSummary[]): ContestSummary | undefined {
  const contests = all.filter(({ rules }) => rules !== "homework");
  return (
    contests.find(({ phase }) => phase === "running" || phase === "virtual") ??
    contests.find(({ phase }) => phase === "ready") ??
    contests.findLast(({ phase, start }) => phase === "coming" && msUntil(start) < SOON_MS)
  );
}

export function ContestBar(): JSX.Element | null {
  const { data, reload } = useApi<ContestList>("/contests");
  usePolling(reload, IS_CLASS ? POLL_MS : undefined);
  useEffect(() => {
    addEventListener(CONTESTS_CHANGED, reload);
    return () => removeEventListener(CONTESTS_CHANGED, reload);
  }, [reload]);
  useEffect(() => data && setServerTime(data.now), [data]);
  const contest = mostUrgent(data?.contests ?? []);
  useReloadAt(contest && nextMoment(contest), reload);
  if (!contest) return null;
  const [section, shown] = segments();
  const count = unread(contest);
  return (
    <nav class="contest-bar" aria-label={t("contest-current")}>
      <a class="contest-name" href={path`/contests/${contest.id}`}>
        {visible(contest.title)}
      </a>
      <span class="row">
        {contest.problems.map(
          (id, position) =>
            id && (
              <a
                key={id}
                class={section === "problems" && shown === id ? "chip chosen" : "chip"}
                href={path`/problems/${id}`}
                aria-label={t("contest-problem", { letter: letter(position) })}
              >
                {letter(position)}
              </a>
            ),
        )}
      </span>
      <span role="status">
        {count > 0 && (
          <a class="chip warn" href={path`/contests/${contest.id}?tab=notices`}>
            {t("contest-news", { count })}
          </a>
        )}
      </span>
      <Clock contest={contest} />
    </nav>
  );
}
