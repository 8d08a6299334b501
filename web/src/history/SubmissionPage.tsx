import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApi } from "../api";
import { titleOf } from "../course/steps";
import { Code } from "../document/syntax";
import { date, visible } from "../format";
import { t } from "../messages";
import { ReportView } from "../results/ReportView";
import { path, useKept } from "../router";
import { entryInWords } from "../score";
import type { Overview, PastSubmission, Report } from "../types";
import { Button } from "../ui/controls";
import { useTitle } from "../ui/hooks";
import { Listing } from "../ui/Listing";
import { Loaded, Note } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { Diff } from "./Diff";
import { useSiblings } from "./siblings";

export function SubmissionPage({ id }: { id: number }): JSX.Element {
  const submission = useApi<PastSubmission<Report>>(`/submissions/${id}`);
  useTitle(t("history-title", { id: String(id) }));
  return <Loaded from={submission}>{(data) => <Details submission={data} />}</Loaded>;
}

function Details({ submission }: { submission: PastSubmission<Report> }): JSX.Element {
  const { id, problem, file, source, report, time, counts } = submission;
  const overview = useApi<Overview>("/course").data;
  const [others, student] = useSiblings(submission);
  const [tab, setTab] = useKept<"source" | "changes">("tab", "source");
  const [chosen, choose] = useKept<number | null>("compared", null);
  const other = chosen ?? (others.find((entry) => entry.id < id) ?? others.at(-1))?.id;
  const [pointed, point] = useState<{ line: number }>();
  useEffect(() => {
    document.querySelector(".pointed")?.scrollIntoView({ block: "center" });
  }, [pointed]);
  const goTo = (line: number) => {
    setTab("source");
    point({ line });
  };
  const tabs: [typeof tab, string][] = [["source", t("page-source")]];
  if (other) tabs.push(["changes", t("page-changes")]);
  return (
    <div class="page broad stack">
      <header class="row spread">
        <div>
          <h1>{t("history-title", { id: String(id) })}</h1>
          <p class="faint">
            {student && `${visible(student.name)} · `}
            <a href={path`/problems/${problem}`}>{titleOf(overview, problem)}</a> · {date(time)}
          </p>
        </div>
        {source !== null && (
          <Button
            label={t("page-open-in-editor")}
            icon="code"
            href={path`/problems/${problem}?submission=${id}`}
          />
        )}
      </header>
      {!counts && <Note>{t("history-uncounted")}</Note>}
      <div class="halves">
        <section class="card padded" aria-label={t("page-result")}>
          <ReportView report={report} pointer={{ file: source === null ? "" : file, goTo }} />
        </section>
        {source !== null && (
          <section class="card whole">
            <Tabs label={t("page-source")} tabs={tabs} current={tab} choose={setTab}>
              {tab === "changes" && other ? (
                <div class="stack">
                  <label class="row">
                    {t("page-compare")}
                    <select
                      value={other}
                      onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
                    >
                      {others.map((entry) => (
                        <option
                          key={entry.id}
                          value={entry.id}
                        >{`#${entry.id} · ${entry.verdict} ${entryInWords(entry)} · ${date(entry.time)}`}</option>
                      ))}
                    </select>
                  </label>
                  <Diff key={other} from={Math.min(id, other)} to={Math.max(id, other)} />
                </div>
              ) : (
                <Listing title={visible(file)} text={source}>
                  <Code code={source} file={file} numbered marked={pointed?.line} />
                </Listing>
              )}
            </Tabs>
          </section>
        )}
      </div>
    </div>
  );
}
