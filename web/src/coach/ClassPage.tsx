// The coach's page for the whole class.

import type { JSX } from "preact";
import { useApi, usePolling } from "../api";
import { problemsOf } from "../course/steps";
import { t } from "../messages";
import { useTabInAddress } from "../router";
import type { ClassStatus, Overview } from "../types";
import { useTitle } from "../ui/hooks";
import { Loaded } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { GridTab } from "./Grid";
import { OpeningsTab } from "./Openings";
import { Rejudges } from "./Rejudges";
import { Similar } from "./Similar";
import { Stuck } from "./Stuck";
import { Students } from "./Students";
import { Submissions } from "./Submissions";
import { Troubles } from "./Troubles";
import { Workers } from "./Workers";

const POLL_MS = 5000;

export function ClassPage(): JSX.Element {
  const status = useApi<ClassStatus>("/class");
  const overview = useApi<Overview>("/course").data;
  usePolling(status.reload, POLL_MS);
  useTitle(t("coach-class"));
  const tabs: [string, string][] = [
    ["students", t("coach-students")],
    ["open", t("coach-open")],
    ["grid", t("coach-grid")],
    ["stuck", t("coach-stuck")],
    ["submissions", t("coach-submissions")],
    ["similar", t("coach-similar")],
    ["rejudge", t("coach-rejudge")],
    ["workers", t("workers-title")],
  ];
  const [tab, choose] = useTabInAddress(tabs);
  const problems = problemsOf(overview).map(({ id, title }): [string, string] => [id, title]);
  return (
    <Loaded from={status}>
      {(data) => (
        <div class="page broad stack">
          <header class="row spread">
            <h1>{t("coach-class")}</h1>
            <span class="chip">{t("coach-waiting", { count: data.waiting })}</span>
          </header>
          <Troubles />
          <section class="card">
            <Tabs label={t("coach-class")} tabs={tabs} current={tab} choose={choose}>
              {tab === "students" && <Students status={data} reload={status.reload} />}
              {tab === "open" && overview && <OpeningsTab overview={overview} />}
              {tab === "grid" && <GridTab />}
              {tab === "stuck" && <Stuck />}
              {tab === "submissions" && <Submissions problems={problems} />}
              {tab === "similar" && <Similar problems={problems} />}
              {tab === "rejudge" && <Rejudges problems={problems} />}
              {tab === "workers" && <Workers status={data.workers} reload={status.reload} />}
            </Tabs>
          </section>
        </div>
      )}
    </Loaded>
  );
}
