// Finds the places in the student's source that a compiler or a diagnosis names.

import type { Diagnosis, JobReport } from "../types";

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
  return new RegExp(`(?<![\\w-])${name}(?::|", line )(\\d+)(?::(\\d+))?`, "g");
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

/**
 * An error in a library's template names the student's line only in its chain of instantiations,
 * innermost first. GCC prints the chain before the error, and Clang after it.
 */
function libraryMarks(log: string, file: string): Mark[] {
  const marks: Mark[] = [];
  const add = (line: number, message: string) => marks.push({ line, message, severity: "error" });
  let caller: number | undefined;
  let unplaced: string | undefined;
  for (const text of log.split("\n")) {
    const [, path = "", line, said = ""] = /^(\S[^:]*):(\d+):(?:\d+:)?\s+(.*)/.exec(text) ?? [];
    const isOwn = path === file || path.endsWith(`/${file}`);
    if (/^(error|warning): /.test(said)) {
      const isLibraryError = !isOwn && said.startsWith("error");
      if (isLibraryError && caller) add(caller, said);
      unplaced = isLibraryError && !caller ? said : undefined;
      caller = undefined;
    } else if (isOwn && /^(recursively )?required (from|by)/.test(said)) {
      caller ??= Number(line);
    } else if (isOwn && unplaced && /^note: in instantiation .* here$/.test(said)) {
      add(Number(line), unplaced);
      unplaced = undefined;
    }
  }
  return marks;
}

function compilerMarks(log: string, file: string): Mark[] {
  const marks = marksIn(log, file);
  // One mistake sets off many errors in a library, and the first says the most.
  for (const mark of libraryMarks(log, file)) {
    const isKnown = marks.some(({ line, severity }) => line === mark.line && severity === "error");
    if (!isKnown) marks.push(mark);
  }
  return marks;
}

/** The line that it names, unless that is in another file. */
export function lineOf({ file: named, line }: Diagnosis, file: string): number | undefined {
  return named === undefined || named === file ? line : undefined;
}

export function marksOf(report: JobReport, file: string): Mark[] {
  const diagnosed = (report.diagnosis ?? []).flatMap((diagnosis): Mark[] => {
    const line = lineOf(diagnosis, file);
    return line ? [{ line, message: diagnosis.message, severity: "error" }] : [];
  });
  return [...compilerMarks(report.compile_log, file), ...diagnosed];
}
