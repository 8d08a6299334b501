// The browser's copy of each text that the server does not have yet. Every text has a key of its
// own, so that two tabs never write over each other's.

import { keysFrom, recallJson, remember } from "../storage";
import type { Draft } from "../types";

export interface Unsent extends Draft {
  key: string;
  /** The time of the saved draft that it was made from, or 0. */
  base: number;
  /** Whether it is bound for the earlier drafts. */
  isReplaced?: boolean;
}

export function newKey(problem: string, language: string): string {
  return `draft/${problem}/${language}/${Math.random().toString(36).slice(2)}`;
}

/** What any tab has left for this problem, oldest first. */
export function unsentFor(problem: string): Unsent[] {
  const read = (key: string): Unsent[] => {
    const found = recallJson<Unsent>(key);
    // An older page noted neither the key nor the base.
    return typeof found?.source === "string" ? [{ ...found, key, base: found.base ?? 0 }] : [];
  };
  return keysFrom(`draft/${problem}/`)
    .flatMap(read)
    .sort((a, b) => a.time - b.time);
}

/** Says whether the browser had room for it. */
export function store(text: Unsent): boolean {
  return remember(text.key, JSON.stringify(text));
}

/** Unless another tab has typed on under its key. */
export function forget({ key, source }: Unsent): void {
  if (recallJson<Unsent>(key)?.source === source) remember(key, null);
}
