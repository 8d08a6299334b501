// Scores in words. Points that come from a problem's samples alone would mislead.

import { t } from "./messages";
import type { Entry, Problem } from "./types";

type Best = Pick<Problem, "best_score" | "max_score" | "only_samples" | "samples_passed">;

function samples(havePassed: boolean): string {
  return havePassed ? t("score-samples-passed") : t("score-samples-failed");
}

export function bestInWords({ best_score, max_score, only_samples, samples_passed }: Best): string {
  if (!only_samples) return `${best_score ?? "–"}/${max_score}`;
  return best_score === null ? "–" : samples(samples_passed);
}

/** With the terminal's marks: `*` if it does not count, and `?` if its tests have changed. */
export function entryInWords(entry: Entry): string {
  const { verdict, score, max_score, only_samples, counts, outdated } = entry;
  const text = only_samples ? samples(verdict === "AC") : `${score}/${max_score}`;
  return text + (counts ? "" : "*") + (outdated ? "?" : "");
}
