// A run on the student's own input.

import type { JSX } from "preact";
import { visible } from "../format";
import { capitalised, t } from "../messages";
import type { Practice, Problem } from "../types";
import { verdictInWords } from "../ui/Badge";
import { Listing } from "../ui/Listing";
import { Diagnoses } from "./Diagnoses";
import { Usage } from "./Groups";
import type { Pointer } from "./marks";
import { Banner, limitsInWords, SandboxWarning } from "./ReportView";
import { Log } from "./texts";

export function practiceInWords({ verdict }: Practice): string {
  // One input is not yet acceptance.
  if (verdict === "AC") return t("page-input-passes");
  return verdict ? verdictInWords(verdict) : capitalised(t("run-finished"));
}

interface Props {
  practice: Practice;
  problem: Problem;
  pointer: Pointer;
}

export function PracticeView({ practice, problem, pointer }: Props): JSX.Element {
  const { verdict, message, limits, transcript, input_warning } = practice;
  const written = problem.interactive ? (
    <Listing title={t("transcript")} text={transcript.join("\n")} />
  ) : (
    <Listing
      title={problem.multi_pass ? t("page-last-output") : t("your-output")}
      text={practice.stdout}
    />
  );
  return (
    <div class="stack report">
      <Banner verdict={verdict} title={practiceInWords(practice)} detail={limitsInWords(limits)}>
        <Usage tests={[practice]} limits={limits} />
      </Banner>
      <SandboxWarning level={practice.sandbox} />
      {input_warning && <p class="notice warn">{capitalised(visible(input_warning))}</p>}
      {message && <p class="reason">{capitalised(visible(message))}</p>}
      <Diagnoses all={practice.diagnosis} pointer={pointer} />
      {verdict !== "CE" && written}
      <Log title={t("your-errors")} text={practice.stderr} pointer={pointer} />
      <Log title={t("page-compiler")} text={practice.compile_log} pointer={pointer} />
      {verdict === null && !input_warning && <p class="faint">{t("page-unchecked")}</p>}
    </div>
  );
}
