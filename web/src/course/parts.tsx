// What the home page and a course's page share.

import type { JSX } from "preact";
import { t } from "../messages";
import { path } from "../router";
import type { CourseProgress, Step } from "../types";
import { Icon } from "../ui/Icon";
import { StepLink } from "./CourseMap";
import { addressOf, isLesson } from "./steps";

interface ShelfProps {
  steps: Step[];
  next: string | null;
  showsTopics?: boolean;
}

export function Shelf({ steps, next, showsTopics }: ShelfProps): JSX.Element {
  return (
    <ul class="shelf">
      {steps.map((step) => (
        <StepLink key={step.id} step={step} isNext={step.id === next} showsTopics={showsTopics} />
      ))}
    </ul>
  );
}

export function Tally({ steps }: { steps: Step[] }): JSX.Element {
  const done = (some: Step[]) => some.filter((step) => step.done).length;
  const lessons = steps.filter(isLesson);
  const problems = steps.filter((step) => !isLesson(step));
  const facts = [t("course-solved", { done: done(problems), total: problems.length })];
  if (lessons.length > 0)
    facts.push(t("course-read", { done: done(lessons), total: lessons.length }));
  return (
    <>
      <progress value={done(steps)} max={steps.length} aria-label={facts.join(", ")} />
      <p class="faint">{facts.join(" · ")}</p>
    </>
  );
}

/** Before the timed set has been tried, it leads to the page from which the set is begun. */
export function Continue({ course, step }: { course: CourseProgress; step: Step }): JSX.Element {
  const isBegun = course.steps.some(({ done }) => done);
  const opensSet = course.timed_set?.problems[0] === step.id && step.best_score === null;
  return (
    <a class="continue" href={opensSet ? path`/courses/${course.id}?set` : addressOf(step)}>
      <span>
        <small>{isBegun ? t("page-continue") : t("page-start-here")}</small>
        {opensSet ? t("contest-set") : step.title}
      </span>
      <Icon name="right" />
    </a>
  );
}
