// Finds the places in the student's source that a log, a trace or a diagnosis names.

import type { JobReport } from "../types";

export interface Mark {
  line: number;
  message: string;
  severity: "error" | "warning";
}

/** How a result leads to a line of the source that was judged. */
export interface Pointer {
  file: string;
  goTo: (line: number, column?: number) => void;
}

/** `FILE:LINE:COLUMN`, or Python's `FILE", line LINE`. */
export function places(file: string): RegExp {
  const name = file.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`${name}(?::|", line )(\\d+)(?::(\\d+))?`, "g");
}

function marksIn(log: string, file: string): Mark[] {
  const lines = log.trimEnd().split("\n");
  return lines.flatMap((text, index): Mark[] => {
    const [found] = text.matchAll(places(file));
    if (!found) return [];
    const after = text.slice(found.index + found[0].length).replace(/^:\s*/, "");
    // GCC and javac give the reason after the place, rustc on the line before, and the rest further on.
    const further = lines.slice(index + 1).find((line) => /^\S*(Error|Exception)\b/.test(line));
    const reasons = [
      /\b(error|warning)\b/.test(after) && after,
      text.includes("-->") && lines[index - 1],
      text.includes("panicked") && lines[index + 1],
      further,
    ];
    const message = reasons.find((reason) => reason);
    if (!message || /^(note|help)/.test(message)) return [];
    return [
      {
        line: Number(found[1]),
        message,
        severity: message.startsWith("warning") ? "warning" : "error",
      },
    ];
  });
}

export function marksOf(report: JobReport, file: string): Mark[] {
  const compiled = marksIn(report.compile_log, file);
  if ("stderr" in report)
    return [...compiled, ...marksIn(report.verdict ? report.stderr : "", file)];
  const diagnosed = (report.diagnosis ?? []).flatMap(({ line, message }): Mark[] =>
    line ? [{ line, message, severity: "error" }] : [],
  );
  return [...compiled, ...diagnosed];
}
