// Time by the server's clock, since that is the one by which a contest ends.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { date } from "../format";
import { IS_CLASS } from "../member";
import { t } from "../messages";
import type { ContestSummary } from "../types";
import { Icon } from "../ui/Icon";

const DAY_MS = 24 * 3600 * 1000;
/** The server gives whole seconds, so a smaller difference says nothing. */
const LEAST_SKEW_MS = 1500;

let skew = 0;

export function setServerTime(now: string): void {
  const found = Date.parse(now) - Date.now();
  if (IS_CLASS && Math.abs(found - skew) > LEAST_SKEW_MS) skew = found;
}

export function msUntil(time: string): number {
  return Date.parse(time) - Date.now() - skew;
}

/** When its phase is next due to change. */
export function nextMoment({ phase, start, end }: ContestSummary): string | undefined {
  if (phase === "coming") return start;
  return phase === "over" || phase === "waiting" ? undefined : end;
}

/** Calls `reload` just after that moment. */
export function useReloadAt(time: string | undefined, reload: () => void): void {
  useEffect(() => {
    if (!time || msUntil(time) > DAY_MS) return;
    const timer = setTimeout(reload, Math.max(msUntil(time), 0) + 300);
    return () => clearTimeout(timer);
  }, [time, reload]);
}

function asClock(ms: number): string {
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  const padded = (value: number) => String(Math.floor(value) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${padded(seconds / 60)}:${padded(seconds)}`;
}

/** Where the contest stands, with a countdown in its last day. */
export function Clock({ contest }: { contest: ContestSummary }): JSX.Element {
  const [, redraw] = useState({});
  const moment = nextMoment(contest);
  useEffect(() => {
    if (!moment) return;
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, [moment]);
  const { phase } = contest;
  const text =
    moment && msUntil(moment) < DAY_MS
      ? t("contest-countdown", { phase, time: asClock(msUntil(moment)) })
      : t("contest-phase", { phase, time: date(moment ?? contest.end) });
  const tone = ["running", "virtual", "ready"].includes(phase) ? "good" : "";
  return (
    <span class={`chip clock ${tone}`} role="timer">
      <Icon name="clock" />
      {text}
    </span>
  );
}
