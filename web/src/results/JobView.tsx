// A job, from the queue to its result.

import type { ComponentChildren, JSX } from "preact";
import { visible } from "../format";
import { capitalised, t } from "../messages";
import type { Judging } from "../problem/job";
import type { Job, Practice, Problem } from "../types";
import { verdictInWords } from "../ui/Badge";
import { Button } from "../ui/controls";
import { Listing } from "../ui/Listing";
import { Alert } from "../ui/states";
import { Groups, liveGroups, Usage } from "./Groups";
import type { Pointer } from "./marks";
import { Banner, headline, limitsInWords, ReportView } from "./ReportView";
import { Log } from "./texts";

function practiceInWords({ verdict }: Practice): string {
  return verdict ? verdictInWords(verdict) : capitalised(t("run-finished"));
}

/** For a screen reader: it changes with the stage, and not with each test. */
export function announcement({ report, stage }: Job): string {
  if (!report) return t("page-stage", { stage });
  return "stdout" in report ? practiceInWords(report) : headline(report).join(". ");
}

interface Props {
  judging: Judging;
  problem: Problem;
  pointer: Pointer;
  tryInput?: (input: string) => void;
  /** Shown after an accepted submission. */
  children: ComponentChildren;
}

export function JobView({ judging, problem, pointer, tryInput, children }: Props): JSX.Element {
  const { job, trouble, started, isBusy, cancel } = judging;
  if (!job) return <Alert text={trouble} />;
  const { report, stage, ahead, done, total } = job;
  const stop = isBusy && <Button label={t("page-cancel")} look="small" onClick={cancel} />;
  const faults = (
    <>
      <Alert text={trouble} />
      <Alert text={job.error} />
    </>
  );
  if (report && "stdout" in report) return <PracticeView practice={report} pointer={pointer} />;
  if (report) {
    return (
      <ReportView report={report} pointer={pointer} tryInput={tryInput}>
        {faults}
        {isBusy && report.verdict !== "AC" && (
          <div class="row searching">
            <span class="spinner" />
            <span>{capitalised(t("why-searching"))}…</span>
            {stop}
          </div>
        )}
        {job.submission && report.verdict === "AC" && <div class="row">{children}</div>}
      </ReportView>
    );
  }
  const own = { time_ms: problem.time_limit_ms, memory_kib: problem.memory_limit_kib };
  const limits = problem.languages.find(({ id }) => id === started?.language)?.limits ?? own;
  const detail =
    ahead > 0
      ? t("page-ahead", { count: ahead })
      : isBusy && total > 0
        ? `${done}/${total}`
        : undefined;
  return (
    <div class="stack">
      <Banner verdict={null} title={t("page-stage", { stage })} detail={detail}>
        {isBusy && <span class="spinner" />}
        {stop}
      </Banner>
      {faults}
      {isBusy && job.kind !== "run" && !problem.exam && (
        <Groups groups={liveGroups(problem, job.tests, job.kind === "test")} limits={limits} />
      )}
    </div>
  );
}

interface PracticeViewProps {
  practice: Practice;
  pointer: Pointer;
}

function PracticeView({ practice, pointer }: PracticeViewProps): JSX.Element {
  const { verdict, message, limits } = practice;
  return (
    <div class="stack report">
      <Banner verdict={verdict} title={practiceInWords(practice)} detail={limitsInWords(limits)}>
        <Usage tests={[practice]} limits={limits} />
      </Banner>
      {message && <p class="reason">{capitalised(visible(message))}</p>}
      {verdict !== "CE" && <Listing title={t("your-output")} text={practice.stdout} />}
      <Log title={t("your-errors")} text={practice.stderr} pointer={pointer} />
      <Log title={t("page-compiler")} text={practice.compile_log} pointer={pointer} />
      {verdict === null && <p class="faint">{t("page-unchecked")}</p>}
    </div>
  );
}
