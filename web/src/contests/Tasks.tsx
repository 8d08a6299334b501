// A contest's problems with the student's own results, and the way to begin.

import type { JSX } from "preact";
import { call } from "../api";
import { date, visible } from "../format";
import { IS_CLASS, isCoach } from "../member";
import { t } from "../messages";
import { path } from "../router";
import type { Contest } from "../types";
import { Button } from "../ui/controls";
import { useAction } from "../ui/forms";
import { Alert, Empty, Note } from "../ui/states";
import { CellView } from "./Scoreboard";

interface Props {
  contest: Contest;
  reload: () => void;
}

export function Tasks({ contest, reload }: Props): JSX.Element {
  const { phase, rules, max_submissions, min_interval } = contest;
  const { fault, run } = useAction(reload);
  const start = (method: string) => () =>
    run(() => call(method, path`/contests/${contest.id}/start`));
  if (contest.tasks.length === 0) {
    const minutes = Math.round((contest.window ?? 0) / 60);
    const text =
      phase === "ready"
        ? t("contest-window-text", { minutes, end: date(contest.end) })
        : t("contest-coming-text", { start: date(contest.start) });
    return (
      <Empty icon="lock" title={t("contest-problems-closed")} text={text}>
        {phase === "ready" && (
          <Button label={t("contest-begin")} look="primary" onClick={start("POST")} />
        )}
        <Alert text={fault} />
      </Empty>
    );
  }
  const isLimited = phase === "running" || phase === "virtual";
  return (
    <div class="stack">
      {phase === "waiting" && <Note>{t("contest-waiting-text")}</Note>}
      {phase === "over" && !isCoach() && <Note>{t("contest-over-text", { rules })}</Note>}
      <Table contest={contest} />
      {isLimited && max_submissions && (
        <p class="faint">{t("contest-limit-count", { count: max_submissions })}</p>
      )}
      {isLimited && min_interval && (
        <p class="faint">{t("contest-limit-interval", { seconds: min_interval })}</p>
      )}
      <Alert text={fault} />
      <div class="row">
        {phase === "over" && rules !== "homework" && IS_CLASS && !isCoach() && (
          <Button label={t("contest-virtual")} icon="play" onClick={start("POST")} />
        )}
        {phase === "virtual" && <Button label={t("contest-abandon")} onClick={start("DELETE")} />}
      </div>
    </div>
  );
}

function Table({ contest: { tasks, problems, rules } }: { contest: Contest }): JSX.Element {
  return (
    <table class="list tasks">
      <thead>
        <tr>
          <th>{t("coach-problem")}</th>
          {!isCoach() && <th class="right">{t("contest-own-result")}</th>}
        </tr>
      </thead>
      <tbody>
        {tasks.map(({ label, title, max_score, own }, position) => {
          const id = problems[position];
          return (
            <tr key={label}>
              <td>
                <div class="lettered">
                  <strong class="letter">{label}</strong>
                  {id ? (
                    <a href={path`/problems/${id}`}>{visible(title ?? id)}</a>
                  ) : (
                    <span class="faint">{t("contest-problem-withheld")}</span>
                  )}
                </div>
              </td>
              {!isCoach() && (
                <td class="right">
                  <CellView cell={own} rules={rules} most={max_score} showsMost />
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
