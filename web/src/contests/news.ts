// Which of a contest's announcements and answers have been read, and when its state may have changed.

import { isCoach } from "../member";
import { recall, remember } from "../storage";
import type { ContestSummary } from "../types";

export const CONTESTS_CHANGED = "agon-contests-changed";

function key({ id, start }: ContestSummary): string {
  return `news/${id}/${start}`;
}

/** For a coach, the questions that have no answer. */
export function unread(contest: ContestSummary): number {
  return isCoach() ? contest.news : Math.max(contest.news - Number(recall(key(contest))), 0);
}

export function markRead(contest: ContestSummary): void {
  if (isCoach() || unread(contest) === 0) return;
  remember(key(contest), String(contest.news));
  announceChange();
}

export function announceChange(): void {
  dispatchEvent(new Event(CONTESTS_CHANGED));
}
