// What the page calls subtasks and tests. Their own names are identifiers, usually in English.

import { t } from "../messages";
import type { Report, TestResult } from "../types";

interface Subtask {
  name: string;
  /** Positions among a report's tests. */
  tests: number[];
}

const NUMBERED = /^(?:subtask|group|sub|st)?[-_ ]?(\d+)$/i;

/** Its place, from 1, unless the author has numbered them all: the statement will use those. */
export function subtaskNumber(subtasks: Subtask[], name: string): string {
  const at = subtasks.findIndex((subtask) => subtask.name === name);
  const own = subtasks.flatMap((subtask) => NUMBERED.exec(subtask.name)?.[1] ?? []).map(Number);
  return String(new Set(own).size === subtasks.length ? own[at] : at + 1);
}

export function subtaskTitle(subtasks: Subtask[], name: string): string {
  if (subtasks.length === 1) return t("page-all-tests");
  return t("page-subtask-number", { number: subtaskNumber(subtasks, name) });
}

/** Empty if it needs nothing. */
export function needsInWords(subtasks: Subtask[], needs: string[]): string {
  const numbers = needs
    .filter((name) => name !== "samples")
    .map((name) => subtaskNumber(subtasks, name));
  if (numbers.length === 0) return needs.length > 0 ? t("page-needs-samples") : "";
  return t("page-needs", { count: numbers.length, numbers: numbers.join(", ") });
}

/**
 * Titles by name, for the tests that are named after their group: 2.3 is the third test of
 * subtask 2. Any other test has only the name that its author gave it.
 */
export function testTitles(subtasks: Subtask[], tests: TestResult[]): Map<string, string> {
  const titles = new Map<string, string>();
  for (const { name, tests: positions } of subtasks) {
    const prefix = subtasks.length > 1 ? `${subtaskNumber(subtasks, name)}.` : "";
    for (const [index, position] of positions.entries()) {
      const test = tests[position];
      if (test?.name.startsWith(`${name}/`)) titles.set(test.name, `${prefix}${index + 1}`);
    }
  }
  for (const { name, sample, own } of tests) {
    if (own) titles.set(name, t("page-case-test", { name: name.replace("own/", "") }));
    if (name.startsWith("sample/") && sample !== false)
      titles.set(name, t("page-sample-test", { name: name.replace("sample/", "") }));
  }
  return titles;
}

export function testTitle({ subtasks, tests }: Report, name: string): string {
  return testTitles(subtasks, tests).get(name) ?? name;
}
