// A job, from the queue to its result.

import type { ComponentChildren, JSX } from "preact";
import { isStudent } from "../member";
import { capitalised, t } from "../messages";
import type { Judging } from "../problem/judging";
import type { Job, Problem } from "../types";
import { Button } from "../ui/controls";
import { Alert } from "../ui/states";
import { Groups, liveGroups } from "./Groups";
import type { Pointer } from "./marks";
import { PracticeView, practiceInWords } from "./PracticeView";
import { Banner, headline, ReportView } from "./ReportView";

/** How many times the usual work "Search longer" asks for. */
const EFFORT = 5;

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

export function JobView(props: Props): JSX.Element {
  const { submission, hidesSubmission, showSubmission, presses } = props.judging;
  const { job, trouble, isBusy } = submission;
  return (
    <div class="stack">
      {hidesSubmission && (
        <div class="notice row">
          {isBusy && <span class="spinner" />}
          <span class="grows">
            {t("page-your-submission", {
              state: job ? announcement(job) : (trouble ?? t("page-sending")),
            })}
          </span>
          <Button label={t("page-show-submission")} look="small" onClick={showSubmission} />
        </div>
      )}
      {/* With each press, so that a screen reader repeats an error that happens again. */}
      <Progress key={presses} {...props} />
    </div>
  );
}

function Progress({ judging, problem, pointer, tryInput, children }: Props): JSX.Element {
  const { job, order, trouble, started, isSending, isBusy, cancel } = judging.shown;
  if (isSending) {
    return (
      <Banner verdict={null} title={t("page-sending")}>
        <span class="spinner" />
      </Banner>
    );
  }
  if (!job) return <Alert text={trouble} />;
  const { report, stage, ahead, done, total } = job;
  const isBinding = job.contest !== undefined && isStudent() && !report;
  const stop = isBusy && !isBinding && (
    <Button label={t("page-cancel")} look="small" onClick={cancel} />
  );
  const faults = (
    <>
      <Alert text={trouble} />
      <Alert text={job.error} />
    </>
  );
  if (report && "stdout" in report) {
    return <PracticeView practice={report} problem={problem} pointer={pointer} />;
  }
  if (report) {
    // A test goes on from the saved counterexample, and records no second submission.
    const searchLonger = order && (() => judging.start({ ...order, kind: "test", effort: EFFORT }));
    return (
      <ReportView report={report} pointer={pointer} tryInput={tryInput} searchLonger={searchLonger}>
        {faults}
        {isBusy && (report.verdict !== "AC" || order?.effort) && (
          <div class="row searching">
            <span class="spinner" />
            <span>{capitalised(t("why-searching"))}…</span>
            {stop}
          </div>
        )}
        {job.submission && report.verdict === "AC" && !job.contest && (
          <div class="row">{children}</div>
        )}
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
