import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApi } from "../api";
import { IS_CLASS } from "../member";
import { t } from "../messages";
import { useKept } from "../router";
import type { Overview, Step } from "../types";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Alert, Empty, Loaded } from "../ui/states";
import { CourseMap, StepLink } from "./CourseMap";
import { search } from "./search";
import { addressOf, isLesson } from "./steps";

export function CoursePage(): JSX.Element {
  const overview = useApi<Overview>("/course");
  const [typed, setTyped] = useKept("search", "");
  useTitle(t("page-course"));
  useEffect(() => {
    // A problem may have been made, or a fault mended, in another window.
    addEventListener("focus", overview.reload);
    return () => removeEventListener("focus", overview.reload);
  }, [overview.reload]);
  return (
    <Loaded from={overview}>
      {({ courses, next, faults }) => (
        <div class="page">
          <search class="search">
            <Icon name="search" />
            <input
              type="search"
              value={typed}
              aria-label={t("page-search")}
              placeholder={t("page-search")}
              spellcheck={false}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </search>
          {faults.map((fault) => (
            <Alert key={fault} text={fault} />
          ))}
          {courses.length === 0 && <Empty icon="lock" title={t("account-nothing-open")} />}
          {typed.trim() ? (
            <Found
              steps={search(
                courses.flatMap(({ steps }) => steps),
                typed,
              )}
              next={next}
            />
          ) : (
            courses.map(({ title, steps }, index) => (
              <section key={index} class="course" aria-label={title}>
                <Heading title={title} steps={steps} next={next} isFirst={index === 0} />
                {steps.some(isLesson) ? (
                  <CourseMap steps={steps} next={next} />
                ) : (
                  <Shelf steps={steps} next={next} />
                )}
              </section>
            ))
          )}
          <footer>
            {!IS_CLASS && t("page-private")} <a href="/assets/licences.txt">{t("page-licences")}</a>
          </footer>
        </div>
      )}
    </Loaded>
  );
}

interface ShelfProps {
  steps: Step[];
  next: string | null;
}

function Shelf({ steps, next }: ShelfProps): JSX.Element {
  return (
    <ul class="shelf">
      {steps.map((step) => (
        <StepLink key={step.id} step={step} isNext={step.id === next} />
      ))}
    </ul>
  );
}

function Found({ steps, next }: ShelfProps): JSX.Element {
  return (
    <section class="course stack">
      <h1 aria-live="polite">{t("page-found", { count: steps.length })}</h1>
      {steps.length === 0 && <p class="faint">{t("page-found-none")}</p>}
      <Shelf steps={steps} next={next} />
    </section>
  );
}

interface Props extends ShelfProps {
  title: string;
  isFirst: boolean;
}

function Heading({ title, steps, next, isFirst }: Props): JSX.Element {
  const done = (some: Step[]) => some.filter((step) => step.done).length;
  const lessons = steps.filter(isLesson);
  const problems = steps.filter((step) => !isLesson(step));
  const facts = [t("course-solved", { done: done(problems), total: problems.length })];
  if (lessons.length > 0)
    facts.push(t("course-read", { done: done(lessons), total: lessons.length }));
  const upcoming = steps.find((step) => step.id === next);
  return (
    <header class="course-heading">
      <div>
        {isFirst ? <h1>{title}</h1> : <h2>{title}</h2>}
        <progress value={done(steps)} max={steps.length} aria-label={facts.join(", ")} />
        <p class="faint">{facts.join(" · ")}</p>
        {isFirst && next === null && <p>{t("course-finished")}</p>}
      </div>
      {upcoming && (
        <a class="continue" href={addressOf(upcoming)}>
          <span>
            <small>{done(steps) === 0 ? t("page-start-here") : t("page-continue")}</small>
            {upcoming.title}
          </span>
          <Icon name="right" />
        </a>
      )}
    </header>
  );
}
