// A problem beside the editor. Results are a tab where there are two columns, and otherwise follow
// the editor, so that they are always next to the code.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useApi } from "../api";
import { addressOf, neighbours } from "../course/steps";
import { duration, size } from "../format";
import { Attempts } from "../history/Attempts";
import { t } from "../messages";
import { announcement, JobView } from "../results/JobView";
import { path } from "../router";
import type { Draft, Overview, Problem } from "../types";
import { useIsWide, useTitle } from "../ui/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { Alert, Loaded } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import type { Editor } from "./editor";
import { Editorial, Hints } from "./help";
import { useJudging } from "./job";
import { Outputs } from "./Outputs";
import { SolutionPanel } from "./SolutionPanel";
import { Statement } from "./Statement";

type Tab = "statement" | "hints" | "editorial" | "attempts" | "result";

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
  const judging = useJudging(id);
  const drafts = useApi<Draft[]>(path`/problems/${id}/drafts`);
  const [, next] = neighbours(useApi<Overview>("/course").data, id);
  const [chosen, choose] = useState<Tab>("statement");
  const [input, setInput] = useState<string>();
  const editor = useRef<Editor>(null);
  const below = useRef<HTMLDivElement>(null);
  const { started, job, trouble } = judging;
  const hasResult = Boolean(job || trouble);
  useEffect(() => {
    if (isWide && hasResult) choose("result");
    below.current?.scrollIntoView({ block: "center", behavior: "smooth" });
  }, [job?.id, trouble, isWide]);
  useEffect(() => {
    if (job?.submission) reload();
  }, [job?.submission]);

  const tabs: [Tab, string][] = [["statement", t("page-statement")]];
  if (problem.help) tabs.push(["hints", t("page-hints")], ["editorial", t("page-editorial")]);
  tabs.push(["attempts", t("page-attempts")]);
  if (isWide && hasResult) tabs.push(["result", t("page-result")]);
  const tab = tabs.some(([name]) => name === chosen) ? chosen : "statement";
  const pointer = {
    file: started?.file ?? "",
    goTo: (line: number, column?: number) => editor.current?.goTo(line, column),
  };
  const result = (
    <JobView
      judging={judging}
      problem={problem}
      pointer={pointer}
      tryInput={problem.interactive || problem.multi_pass ? undefined : setInput}
    >
      {next && (
        <a class="button primary" href={addressOf(next)}>
          {t("page-go-on", { title: next.title })}
          <Icon name="right" />
        </a>
      )}
    </JobView>
  );
  // Without the record, the editor still works and keeps its drafts in the browser.
  const stored = drafts.data ?? (drafts.error && []);
  return (
    <div class="columns">
      <section class="reader card">
        <Heading problem={problem} />
        <Tabs label={problem.title} tabs={tabs} current={tab} choose={choose}>
          {tab === "statement" && <Statement problem={problem} />}
          {tab === "hints" && <Hints problem={id} />}
          {tab === "editorial" && <Editorial key={problem.solved} problem={id} />}
          {tab === "attempts" && <Attempts key={job?.submission} problem={id} />}
          {tab === "result" && result}
        </Tabs>
        {!drafts.data && <Alert text={drafts.error?.message} />}
      </section>
      {problem.output_only ? (
        <Outputs problem={id} isBusy={judging.isBusy} start={judging.start} />
      ) : (
        stored && (
          <SolutionPanel
            problem={problem}
            stored={stored}
            judging={judging}
            editor={editor}
            input={input}
            setInput={setInput}
          />
        )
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

function Heading({ problem }: { problem: Problem }): JSX.Element {
  const { title, best_score, max_score, solved, output_only } = problem;
  const chip = (icon: IconName, name: string, value: string, tone = "") => (
    <span class={`chip ${tone}`} title={name}>
      <Icon name={icon} />
      <span class="unseen">{name}</span>
      {value}
    </span>
  );
  const best = `${best_score ?? "–"}/${max_score}`;
  return (
    <header>
      <h1>{title}</h1>
      {!output_only && chip("clock", t("page-time-limit"), duration(problem.time_limit_ms))}
      {!output_only && chip("chip", t("page-memory-limit"), size(problem.memory_limit_kib))}
      {chip(solved ? "check" : "flag", t("page-best"), best, solved ? "good" : "")}
    </header>
  );
}
