// One contest. A coach has more tabs than a student.

import type { JSX } from "preact";
import { useApi, usePolling } from "../api";
import { Rejudges } from "../coach/Rejudges";
import { Similar } from "../coach/Similar";
import { Stuck } from "../coach/Stuck";
import { Submissions } from "../coach/Submissions";
import { Troubles } from "../coach/Troubles";
import { visible } from "../format";
import { IS_CLASS, isCoach } from "../member";
import { t } from "../messages";
import { path, query, useTabInAddress } from "../router";
import type { Contest } from "../types";
import { useTitle } from "../ui/hooks";
import { Loaded } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { Clock, nextMoment, useReloadAt } from "./clock";
import { Notices } from "./Notices";
import { announceChange, unread } from "./news";
import { ScoreboardTab } from "./Scoreboard";
import { Settings } from "./Settings";
import { Tasks } from "./Tasks";

const POLL_MS = 5000;

export function ContestPage({ id }: { id: string }): JSX.Element {
  const contest = useApi<Contest>(path`/contests/${id}`);
  usePolling(contest.reload, POLL_MS);
  useReloadAt(contest.data && nextMoment(contest.data), contest.reload);
  useTitle(contest.data && visible(contest.data.title));
  const reload = () => {
    contest.reload();
    announceChange();
  };
  return <Loaded from={contest}>{(data) => <Details contest={data} reload={reload} />}</Loaded>;
}

function Details({ contest, reload }: { contest: Contest; reload: () => void }): JSX.Element {
  const { id, form } = contest;
  const isRead = query("tab") === "notices" && !isCoach();
  const news = unread(contest) > 0 && !isRead ? ` (${unread(contest)})` : "";
  const tabs: [string, string][] = [["problems", t("contest-problems")]];
  if (IS_CLASS && contest.has_scoreboard) tabs.push(["scoreboard", t("contest-scoreboard")]);
  if (IS_CLASS) tabs.push(["notices", t("contest-notices") + news]);
  if (isCoach()) {
    tabs.push(
      ["stuck", t("coach-stuck")],
      ["submissions", t("coach-submissions")],
      ["similar", t("coach-similar")],
      ["rejudge", t("coach-rejudge")],
    );
  }
  if (form) tabs.push(["settings", t("contest-settings")]);
  const [tab, choose] = useTabInAddress(tabs);
  const problems = contest.problems.map((problem, position): [string, string] => [
    problem ?? "",
    contest.tasks[position]?.title ?? problem ?? "",
  ]);
  return (
    <div class="page broad stack">
      <header class="row spread">
        <div>
          <h1>{visible(contest.title)}</h1>
          <p class="faint">{t("contest-rules-about", { rules: contest.rules })}</p>
        </div>
        <Clock contest={contest} />
      </header>
      {isCoach() && <Troubles />}
      <section class="card">
        <Tabs label={visible(contest.title)} tabs={tabs} current={tab} choose={choose}>
          {tab === "problems" && <Tasks contest={contest} reload={reload} />}
          {tab === "scoreboard" && <ScoreboardTab contest={contest} reload={reload} />}
          {tab === "notices" && <Notices contest={contest} reload={reload} />}
          {tab === "stuck" && <Stuck contest={id} />}
          {tab === "submissions" && <Submissions contest={id} problems={problems} />}
          {tab === "similar" && <Similar contest={id} problems={problems} />}
          {tab === "rejudge" && <Rejudges contest={id} problems={problems} />}
          {tab === "settings" && form && <Settings contest={contest} form={form} reload={reload} />}
        </Tabs>
      </section>
    </div>
  );
}
