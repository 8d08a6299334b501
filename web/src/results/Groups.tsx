// A row for each subtask: its tests as they come in, and what they used of the limits.

import type { JSX } from "preact";
import { duration, range, size, visible } from "../format";
import { capitalised, t } from "../messages";
import type { AppliedLimits, Problem, Report, TestResult, Verdict } from "../types";
import { Badge, tone, verdictInWords } from "../ui/Badge";
import { needsInWords, subtaskTitle, testTitles } from "./names";

const MOST_SQUARES = 120;
const MOST_LISTED = 1000;

export type Limits = Pick<AppliedLimits, "time_ms" | "memory_kib">;

export interface Group {
  name: string;
  /** Undefined for one that is still to come. */
  tests: (TestResult | undefined)[];
  verdict?: Verdict;
  score?: string;
  /** Why its tests were not run, in words. */
  blocker?: string;
  /** What its tests are called on the page. */
  titles: Map<string, string>;
}

function fails(test: TestResult | undefined): boolean {
  return test !== undefined && !["AC", "SKIPPED", "RAN"].includes(test.verdict);
}

/** No group if there are no tests. */
function unscored(name: string, tests: Group["tests"], titles: Group["titles"]): Group[] {
  const checked = tests.filter((test) => test?.verdict !== "RAN");
  const verdict = checked.length > 0 ? (checked.find(fails) ?? checked.at(-1))?.verdict : "RAN";
  return tests.length > 0 ? [{ name, tests, verdict, titles }] : [];
}

function samples(tests: Group["tests"], titles: Group["titles"]): Group[] {
  return unscored(capitalised(t("samples")), tests, titles);
}

function ownCases(tests: TestResult[], titles: Group["titles"]): Group[] {
  const own = tests.filter((test) => test.own);
  return unscored(t("page-cases"), own, titles);
}

export function finalGroups({ subtasks, tests, only_samples }: Report): Group[] {
  const titles = testTitles(subtasks, tests);
  return [
    ...samples(
      tests.filter((test) => test.sample ?? test.name.startsWith("sample/")),
      titles,
    ),
    ...ownCases(tests, titles),
    ...(only_samples ? [] : subtasks).map((subtask) => ({
      name: subtaskTitle(subtasks, subtask.name),
      titles,
      tests: subtask.tests.map((index) => tests[index]),
      verdict: subtask.verdict,
      score: `${subtask.score}/${subtask.max_score}`,
      blocker: subtask.blocked_by && needsInWords(subtasks, [subtask.blocked_by]),
    })),
  ];
}

/** Only the judge scores, so until it has, a subtask shows a failure at most. */
export function liveGroups(problem: Problem, tests: TestResult[], samplesOnly: boolean): Group[] {
  const titles = testTitles(problem.subtasks, tests);
  const subtasks = (samplesOnly || problem.only_samples ? [] : problem.subtasks).map((subtask) => {
    const own = subtask.tests.map((index) => tests[index]);
    return {
      name: subtaskTitle(problem.subtasks, subtask.name),
      titles,
      tests: own,
      verdict: own.find(fails)?.verdict,
      score: `…/${subtask.max_score}`,
    };
  });
  return [
    ...samples(
      range(problem.samples.length).map((index) => tests[index]),
      titles,
    ),
    ...ownCases(tests, titles),
    ...subtasks,
  ];
}

interface UsageProps {
  tests: Pick<TestResult, "cpu_ms" | "memory_kib">[];
  limits: Limits;
}

export function Usage({ tests, limits }: UsageProps): JSX.Element {
  const most = (field: "cpu_ms" | "memory_kib") =>
    tests.reduce((most, test) => Math.max(most, test[field]), 0);
  const gauges: [string, number, number, (amount: number) => string][] = [
    [t("page-time"), most("cpu_ms"), limits.time_ms, duration],
    [t("page-memory"), most("memory_kib"), limits.memory_kib, size],
  ];
  return (
    <span class="usage">
      {most("memory_kib") > 0 &&
        gauges.map(([what, used, limit, written]) => {
          const label = t("page-used", { what, used: written(used), limit: written(limit) });
          return (
            <span
              key={what}
              class={`gauge ${used >= limit ? "over" : ""}`}
              role="img"
              title={label}
              aria-label={label}
            >
              {written(used)}
              <span style={{ "--share": Math.min(1, used / limit) }} />
            </span>
          );
        })}
    </span>
  );
}

interface GroupsProps {
  groups: Group[];
  limits: Limits;
}

export function Groups({ groups, limits }: GroupsProps): JSX.Element {
  return (
    <div class="groups">
      {groups.map(({ name, tests, verdict, score, blocker, titles }, index) => {
        const known = tests.filter((test) => test !== undefined);
        const titleOf = (test: TestResult) => titles.get(test.name) ?? test.name;
        return (
          <details key={index}>
            <summary>
              <span class="group-name">{name}</span>
              <span>{verdict && <Badge verdict={verdict} />}</span>
              <span class="squares">
                {blocker && !tests.some(fails) ? (
                  <small>{blocker}</small>
                ) : (
                  tests
                    .slice(0, MOST_SQUARES)
                    .map((test, at) => (
                      <i
                        key={at}
                        class={test && tone(test.verdict)}
                        title={test && `${titleOf(test)}: ${verdictInWords(test.verdict)}`}
                      />
                    ))
                )}
              </span>
              <Usage tests={known} limits={limits} />
              <span class="group-score">{score}</span>
            </summary>
            <ul>
              {known.length === 0 && <li class="faint">{t("page-no-tests")}</li>}
              {known.slice(0, MOST_LISTED).map((test) => (
                <li key={test.name}>
                  <Badge verdict={test.verdict} />
                  <span title={test.name}>
                    {titleOf(test)}
                    {test.message && <small>{visible(test.message)}</small>}
                  </span>
                  <Usage tests={[test]} limits={limits} />
                </li>
              ))}
              {known.length > MOST_LISTED && <li class="faint">…</li>}
            </ul>
          </details>
        );
      })}
    </div>
  );
}
