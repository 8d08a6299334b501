import type { JSX } from "preact";
import { capitalised, t } from "../messages";
import type { Verdict } from "../types";

export function tone(verdict: Verdict): string {
  if (verdict === "AC") return "good";
  if (verdict === "SKIPPED" || verdict === "RAN") return "neutral";
  return ["WA", "RE", "CE"].includes(verdict) ? "bad" : "warn";
}

export function verdictInWords(verdict: Verdict): string {
  return capitalised(t("verdict", { code: verdict }));
}

export function Badge({ verdict }: { verdict: Verdict }): JSX.Element {
  const words = verdictInWords(verdict);
  return (
    <span class={`badge ${tone(verdict)}`} role="img" title={words} aria-label={words}>
      {verdict === "SKIPPED" ? "–" : verdict}
    </span>
  );
}
