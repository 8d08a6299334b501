// Between a contest as the server writes it and the boxes of its form.

import type { ContestForm } from "../types";

const UNIT_SECONDS: Record<string, number> = { d: 86_400, h: 3600, m: 60, s: 1 };

/** Of a length such as `1h 30m`. */
export function secondsOf(length: string): number {
  const parts = [...length.matchAll(/(\d+)([dhms])/g)];
  return parts.reduce(
    (sum, [, count, unit]) => sum + Number(count) * (UNIT_SECONDS[unit ?? ""] ?? 0),
    0,
  );
}

export function asMinutes(length: string | null | undefined): string {
  return length ? String(Number((secondsOf(length) / 60).toFixed(2))) : "";
}

/** Null for an empty box, or 0. */
export function fromMinutes(minutes: string): string | null {
  return Number(minutes) > 0 ? `${Math.round(Number(minutes) * 60)}s` : null;
}

/** For a `datetime-local` box. */
export function asLocalTime(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** Null for an empty box, or a date that no calendar has. */
export function fromLocalTime(text: string): string | null {
  return Number.isNaN(Date.parse(text)) ? null : new Date(text).toISOString();
}

export function newForm(title: string): ContestForm {
  const day = asLocalTime(Date.now()).slice(0, 10);
  return {
    id: `${day}-${Math.random().toString(36).slice(2, 6)}`,
    title,
    rules: "ioi",
    start: null,
    duration: "2h",
    problems: [],
    window: null,
    freeze: null,
    students: null,
    extra_time: {},
    scoreboard: "live",
    max_submissions: null,
    min_interval: null,
  };
}
