// Measurements and dates, written as the command line writes them.

import { locale } from "./messages";

export function duration(ms: number): string {
  return ms >= 1000 ? `${Number((ms / 1000).toFixed(2))} s` : `${Math.ceil(ms)} ms`;
}

export function size(kib: number): string {
  return `${Number((kib / 1024).toFixed(1))} MiB`;
}

export function date(utc: string): string {
  return new Date(utc).toLocaleString(locale() === "el" ? "el" : "en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
  });
}

/** Shows, rather than obeys, characters that are invisible or that reorder text. */
export function visible(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]|[\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu,
    (found) => {
      const code = found.charCodeAt(0);
      return code < 0x20 ? String.fromCharCode(0x2400 + code) : `\\u{${code.toString(16)}}`;
    },
  );
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
