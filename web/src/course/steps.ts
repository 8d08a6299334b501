// What the course's steps are called and where they lead.

import { path } from "../router";
import type { Overview, Step } from "../types";

export function isLesson(step: Step): boolean {
  return step.max_score === undefined;
}

/** Each once, in the courses' order. */
export function problemsOf(overview: Overview | undefined): Step[] {
  const steps = overview?.courses.flatMap(({ steps }) => steps) ?? [];
  return [...new Map(steps.map((step) => [step.id, step])).values()].filter(
    (step) => !isLesson(step),
  );
}

export function addressOf(step: Step): string {
  return isLesson(step)
    ? path`/lessons/${step.id.replace("lessons/", "")}`
    : path`/problems/${step.id}`;
}

/** The steps before and after one, in its course. */
export function neighbours(overview: Overview | undefined, id: string): (Step | undefined)[] {
  const steps =
    overview?.courses.find(({ steps }) => steps.some((step) => step.id === id))?.steps ?? [];
  const at = steps.findIndex((step) => step.id === id);
  return [steps[at - 1], steps[at + 1]];
}

export function titleOf(overview: Overview | undefined, id: string): string {
  return (
    overview?.courses.flatMap(({ steps }) => steps).find((step) => step.id === id)?.title ?? id
  );
}
