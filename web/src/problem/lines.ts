// Finds the lines of a source that was judged in what the editor holds now.

import { diffArrays } from "diff";

const LONGEST_SEARCH_MS = 200;

export interface Moved {
  line: number;
  /** If it was changed or deleted, `line` is only where it used to be. */
  isIntact: boolean;
}

/** Lines count from 1. Indenting a line does not change it. */
export function lineFinder(judged: string, current: string): (line: number) => Moved {
  if (judged === current) return (line) => ({ line, isIntact: true });
  const lines = (text: string) => text.split(/\r\n?|\n/).map((line) => line.trim());
  const parts = diffArrays(lines(judged), lines(current), { timeout: LONGEST_SEARCH_MS }) ?? [];
  return (line) => {
    let [before, after] = [1, 1];
    for (const { added, removed, count } of parts) {
      if (!added && line < before + count) {
        return { line: removed ? after : after + line - before, isIntact: !removed };
      }
      if (!added) before += count;
      if (!removed) after += count;
    }
    return { line, isIntact: false };
  };
}
