// What the course's steps are called and where they lead.

import { t } from "../messages";
import { path } from "../router";
import type { CourseProgress, Overview, Step } from "../types";

/** The id under which the server gathers the problems in no course. */
export const OTHER_PROBLEMS = "other-problems";

export function topicsOf(step: Step): string[] {
  return "topics" in step ? step.topics : [];
}

export function difficultyOf(step: Step): number | null {
  return "difficulty" in step ? step.difficulty : null;
}

export function topicName(topic: string): string {
  return t("topic-name", { topic });
}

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

export function courseOf(overview: Overview | undefined, id: string): CourseProgress | undefined {
  return overview?.courses.find(({ steps }) => steps.some((step) => step.id === id));
}

/** The steps before and after one, in its course. */
export function neighbours(overview: Overview | undefined, id: string): (Step | undefined)[] {
  const steps = courseOf(overview, id)?.steps ?? [];
  const at = steps.findIndex((step) => step.id === id);
  return [steps[at - 1], steps[at + 1]];
}

export function titleOf(overview: Overview | undefined, id: string): string {
  return (
    overview?.courses.flatMap(({ steps }) => steps).find((step) => step.id === id)?.title ?? id
  );
}
