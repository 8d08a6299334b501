// A verdict with everything that explains it.

import type { ComponentChildren, JSX } from "preact";
import { Figures } from "../document/Figures";
import { duration, size, visible } from "../format";
import { gameOf } from "../games/names";
import { capitalised, t } from "../messages";
import { path } from "../router";
import type { AppliedLimits, Counterexample, Failure, Report, Verdict } from "../types";
import { tone, verdictInWords } from "../ui/Badge";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Listing } from "../ui/Listing";
import { Diagnoses } from "./Diagnoses";
import { finalGroups, Groups } from "./Groups";
import type { Pointer } from "./marks";
import { testTitle } from "./names";
import { againstTokens, ExcerptView, Log } from "./texts";

/** Longer inputs would not fit in an address, nor their positions on a board. */
const LONGEST_PLAYED = 2000;

export function headline(report: Report): [string, string] {
  const { verdict, subtasks, tests, score, max_score, only_samples } = report;
  if (subtasks.length > 0 && !only_samples) {
    return [verdictInWords(verdict), t("score", { score, max: max_score })];
  }
  const count = (isOwn: boolean) => {
    const checked = tests.filter((test) => Boolean(test.own) === isOwn && test.verdict !== "RAN");
    return [checked.filter((test) => test.verdict === "AC").length, checked.length] as const;
  };
  const [samplesPassed, samples] = count(false);
  const [casesPassed, cases] = count(true);
  const tallies = [
    samples > 0 && t("samples-passed", { passed: samplesPassed, total: samples }),
    cases > 0 && t("cases-passed", { passed: casesPassed, total: cases }),
  ];
  // Passing these is not yet acceptance.
  const passing = samples > 0 ? t("page-samples-pass") : t("page-cases-pass");
  const title = verdict === "AC" ? passing : verdictInWords(verdict);
  return [title, tallies.filter(Boolean).join(" · ")];
}

export function limitsInWords({ time_ms, memory_kib }: AppliedLimits): string {
  return t("page-limits", { time: duration(time_ms), memory: size(memory_kib) });
}

interface BannerProps {
  /** Null where nothing was judged. */
  verdict: Verdict | null;
  title: string;
  detail?: string;
  children?: ComponentChildren;
}

export function Banner({ verdict, title, detail, children }: BannerProps): JSX.Element {
  return (
    <header class={`banner ${verdict ? tone(verdict) : "neutral"}`}>
      {verdict && verdict !== "RAN" && (
        <span class="banner-icon">
          <Icon name={verdict === "AC" ? "check" : tone(verdict) === "bad" ? "cross" : "alert"} />
        </span>
      )}
      <div>
        <h2>{title}</h2>
        {detail && <p>{detail}</p>}
      </div>
      {children}
    </header>
  );
}

export function SandboxWarning({ level }: { level: string }): JSX.Element | null {
  return level === "none" ? <p class="notice warn">{t("page-no-sandbox")}</p> : null;
}

interface Props {
  report: Report;
  pointer: Pointer;
  tryInput?: (input: string) => void;
  searchLonger?: () => void;
  /** Follows the subtasks. */
  children?: ComponentChildren;
}

export function ReportView({ children, ...props }: Props): JSX.Element {
  const { report, pointer } = props;
  const { verdict, failure, counterexample, diagnosis } = report;
  const [title, tally] = headline(report);
  const log = <Log title={t("page-compiler")} text={report.compile_log} pointer={pointer} />;
  const mishap = report.tests.find((test) => test.verdict === "JE" && verdict !== "JE");
  return (
    <div class="stack report">
      <Banner verdict={verdict} title={title} detail={pointer.file && limitsInWords(report.limits)}>
        <strong>{tally}</strong>
      </Banner>
      <SandboxWarning level={report.sandbox} />
      {report.only_samples && verdict === "AC" && <p class="faint">{t("samples-only")}</p>}
      {verdict !== "CE" && <Groups groups={finalGroups(report)} limits={report.limits} />}
      {mishap && (
        <Banner
          verdict="JE"
          title={t("test-failed", {
            test: testTitle(report, mishap.name),
            verdict: t("verdict", { code: "JE" }),
          })}
          detail={visible(mishap.message)}
        />
      )}
      {children}
      <Diagnoses all={diagnosis} pointer={pointer} />
      {counterexample && <FailingInput found={counterexample} {...props} />}
      {failure && <FirstFailure failure={failure} report={report} pointer={pointer} />}
      <Unchecked report={report} pointer={pointer} />
      {log}
      {report.worker && (
        <p class="faint">{capitalised(t("workers-judged-by", { name: visible(report.worker) }))}</p>
      )}
    </div>
  );
}

/** What the program wrote on each case that has no answer. */
function Unchecked({ report, pointer }: Props): JSX.Element {
  return (
    <>
      {report.tests.map(({ name, verdict, written }) => {
        const title = `${capitalised(testTitle(report, name))}: ${t("verdict", { code: verdict })}`;
        return (
          written && (
            <section key={name} class="stack tight" aria-label={title}>
              <h3>{title}</h3>
              <Listing title={t("your-output")} text={written.output} />
              <Log title={t("your-errors")} text={written.stderr} pointer={pointer} />
            </section>
          )
        );
      })}
    </>
  );
}

function FailingInput({
  found,
  report,
  tryInput,
  searchLonger,
}: { found: Counterexample } & Props): JSX.Element {
  const { input, output, expected, verdict, message, summary } = found;
  const title = found.smallest ? t("why-counterexample") : t("why-failing-input");
  // Where a checker judges, a difference from one right output need not be the fault.
  const compares =
    verdict === "WA" && report.failure?.checked === false && report.failure.transcript.length === 0;
  const game = input.length <= LONGEST_PLAYED && gameOf(report.problem);
  return (
    <section class="stack tight" aria-label={title}>
      <h3>{title}</h3>
      {summary && <p>{visible(summary)}</p>}
      <div class="abreast">
        <Listing title={t("input")} text={input} />
        {(output || verdict === "WA") && (
          <Listing title={t("your-output")} text={output} tone="bad">
            {compares ? againstTokens(output, expected) : undefined}
          </Listing>
        )}
        {/* In an interactive task there is no one right output, and so none is given. */}
        {(expected.trim() || compares) && (
          <Listing title={t("why-right-output")} text={expected} tone="good">
            {compares ? againstTokens(expected, output) : undefined}
          </Listing>
        )}
      </div>
      {found.figures && <Figures figures={found.figures} />}
      {message && <p class="reason">{capitalised(visible(message))}</p>}
      <div class="row">
        {game && (
          <Button
            label={t("page-play-position")}
            look="small"
            icon="play"
            href={path`/play/${game}?input=${input}`}
          />
        )}
        {tryInput && (
          <Button
            label={t("page-use-as-input")}
            look="small"
            icon="code"
            onClick={() => tryInput(input)}
          />
        )}
        {searchLonger && found.can_shrink && (
          <Button label={t("why-search-longer")} look="small" onClick={searchLonger} />
        )}
      </div>
    </section>
  );
}

function FirstFailure({ failure, report, pointer }: { failure: Failure } & Props): JSX.Element {
  const { verdict = report.verdict, message = "" } =
    report.tests.find(({ name }) => name === failure.test) ?? {};
  const { input, output, expected, checked, transcript, stderr } = failure;
  return (
    <section class="stack tight failure">
      <h3>
        {t("test-failed", {
          test: testTitle(report, failure.test),
          verdict: t("verdict", { code: verdict }),
        })}
      </h3>
      {message && <p class="reason">{capitalised(visible(message))}</p>}
      <ExcerptView title={t("input")} excerpt={input} />
      <div class="abreast">
        {output && <ExcerptView title={t("your-output")} excerpt={output} tone="bad" />}
        {expected && (
          <ExcerptView
            title={checked ? t("a-right-output") : t("expected-output")}
            excerpt={expected}
            tone="good"
          />
        )}
      </div>
      {transcript.length > 0 && <Listing title={t("transcript")} text={transcript.join("\n")} />}
      <Log title={t("your-errors")} text={stderr} pointer={pointer} />
    </section>
  );
}
