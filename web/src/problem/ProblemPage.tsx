// A problem beside the editor. Results are a tab where there are two columns, and otherwise follow
// the editor, so that they are always next to the code.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useApi } from "../api";
import { addressOf, neighbours } from "../course/steps";
import { duration, size } from "../format";
import { Attempts } from "../history/Attempts";
import { t } from "../messages";
import { announcement, JobView } from "../results/JobView";
import { path } from "../router";
import { useTabState } from "../storage";
import type { Overview, Problem } from "../types";
import { useIsWide, useTitle } from "../ui/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { Loaded } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { CaseList } from "./CaseList";
import { useOwnCases } from "./cases";
import type { Editor } from "./editor";
import { Editorial, Hints } from "./help";
import { useJudging } from "./judging";
import { Outputs } from "./Outputs";
import { useOwnInput } from "./OwnInput";
import { SolutionPanel } from "./SolutionPanel";
import { Statement } from "./Statement";

type Tab = "statement" | "hints" | "editorial" | "cases" | "attempts" | "result";

export function ProblemPage({ id }: { id: string }): JSX.Element {
  const problem = useApi<Problem>(path`/problems/${id}`);
  useTitle(problem.data?.title);
  return (
    <Loaded from={problem}>{(data) => <Columns problem={data} reload={problem.reload} />}</Loaded>
  );
}

function Columns({ problem, reload }: { problem: Problem; reload: () => void }): JSX.Element {
  const { id } = problem;
  const isWide = useIsWide();
  const judging = useJudging(problem);
  const [, next] = neighbours(useApi<Overview>("/course").data, id);
  const [chosen, choose] = useTabState<Tab>(`tab/${id}`, "statement");
  const input = useOwnInput(problem);
  const cases = useOwnCases(id);
  const editor = useRef<Editor>(null);
  const below = useRef<HTMLDivElement>(null);
  const { shown, submission, presses } = judging;
  const { started, order, job } = shown;
  const hasResult = shown.exists || judging.hidesSubmission;
  const recorded = submission.job?.submission;
  useEffect(() => {
    // After a reload or Back, the page stays as it was left.
    if (presses === 0) return;
    choose("result");
    below.current?.scrollIntoView({ block: "center", behavior: "smooth" });
  }, [presses, isWide]);
  useEffect(() => {
    if (recorded) reload();
  }, [recorded]);

  const tabs: [Tab, string][] = [["statement", t("page-statement")]];
  if (problem.help) tabs.push(["hints", t("page-hints")], ["editorial", t("page-editorial")]);
  if (!problem.output_only) tabs.push(["cases", t("page-cases")]);
  tabs.push(["attempts", t("page-attempts")]);
  if (isWide && hasResult) tabs.push(["result", t("page-result")]);
  const tab = tabs.some(([name]) => name === chosen) ? chosen : "statement";
  const pointer = {
    file: started?.file ?? "",
    goTo: (line: number, column?: number) => editor.current?.goTo(line, column, order?.source),
  };
  const keepAsCase = () => {
    cases.keep(input.text);
    choose("cases");
    // In one column, the list is out of sight.
    document.getElementById("tab-cases")?.scrollIntoView({ block: "nearest" });
  };
  const result = (
    <JobView judging={judging} problem={problem} pointer={pointer} tryInput={input.use}>
      {next && (
        <a class="button primary" href={addressOf(next)}>
          {t("page-go-on", { title: next.title })}
          <Icon name="right" />
        </a>
      )}
    </JobView>
  );
  return (
    <div class="columns">
      <section class="reader card">
        <Heading problem={problem} />
        <Tabs label={problem.title} tabs={tabs} current={tab} choose={choose}>
          {tab === "statement" && <Statement problem={problem} />}
          {tab === "hints" && <Hints problem={id} />}
          {tab === "editorial" && <Editorial key={problem.solved} problem={id} />}
          {tab === "cases" && <CaseList problem={problem} cases={cases} tryInput={input.use} />}
          {tab === "attempts" && <Attempts key={recorded} problem={id} />}
          {tab === "result" && result}
        </Tabs>
      </section>
      {problem.output_only ? (
        <Outputs problem={id} isBusy={submission.isBusy} start={judging.start} />
      ) : (
        <SolutionPanel
          problem={problem}
          judging={judging}
          editor={editor}
          input={input}
          hasCases={!problem.exam && Boolean(cases.list.data?.length)}
          keepAsCase={keepAsCase}
        />
      )}
      {!isWide && hasResult && (
        <section class="card padded" aria-label={t("page-result")}>
          <div ref={below} />
          {result}
        </section>
      )}
      <p class="unseen" role="status">
        {job && announcement(job)}
      </p>
    </div>
  );
}

/** Points that come from the samples alone would mislead. */
function bestInWords({ best_score, max_score, only_samples, samples_passed }: Problem): string {
  if (!only_samples) return `${best_score ?? "–"}/${max_score}`;
  if (best_score === null) return "–";
  return samples_passed ? t("score-samples-passed") : t("score-samples-failed");
}

function Heading({ problem }: { problem: Problem }): JSX.Element {
  const { title, solved, output_only } = problem;
  const chip = (icon: IconName, name: string, value: string, tone = "") => (
    <span class={`chip ${tone}`} title={name}>
      <Icon name={icon} />
      <span class="unseen">{name}</span>
      {value}
    </span>
  );
  return (
    <header>
      <h1>{title}</h1>
      {!output_only && chip("clock", t("page-time-limit"), duration(problem.time_limit_ms))}
      {!output_only && chip("chip", t("page-memory-limit"), size(problem.memory_limit_kib))}
      {chip(solved ? "check" : "flag", t("page-best"), bestInWords(problem), solved ? "good" : "")}
      {problem.outdated && <p class="faint outdated">{t("score-outdated")}</p>}
    </header>
  );
}
