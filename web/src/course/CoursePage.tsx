// One course: its map, and the timed set with which it ends.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { call, useApi } from "../api";
import { newForm } from "../contests/fields";
import { announceChange } from "../contests/news";
import { visible } from "../format";
import { IS_CLASS } from "../member";
import { t } from "../messages";
import { navigate, path, query } from "../router";
import type { CourseProgress, Overview, TimedSet } from "../types";
import { Button } from "../ui/controls";
import { useAction } from "../ui/forms";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Alert, Loaded, NotFound } from "../ui/states";
import { CourseMap } from "./CourseMap";
import { Continue, Shelf, Tally } from "./parts";
import { isLesson } from "./steps";

export function CoursePage({ id }: { id: string }): JSX.Element {
  const overview = useApi<Overview>("/course");
  const course = overview.data?.courses.find((course) => course.id === id);
  useTitle(course?.title);
  return (
    <Loaded from={overview}>{() => (course ? <Course course={course} /> : <NotFound />)}</Loaded>
  );
}

function Course({ course }: { course: CourseProgress }): JSX.Element {
  const { title, about, steps, next, timed_set } = course;
  const upcoming = steps.find(({ id }) => id === next);
  // Under a lesson, the set's problems would give away their technique, or suggest a wrong one.
  const untimed = steps.filter(({ id }) => !timed_set?.problems.includes(id));
  return (
    <div class="page">
      <a class="back" href="/">
        <Icon name="left" />
        {t("course-road")}
      </a>
      <section class="course" aria-label={title}>
        <header class="course-heading">
          <div>
            <h1>{visible(title)}</h1>
            {about && <p>{visible(about)}</p>}
            <Tally steps={steps} />
          </div>
          {upcoming && <Continue course={course} step={upcoming} />}
        </header>
        {steps.some(isLesson) ? (
          <CourseMap steps={untimed} next={next} />
        ) : (
          <Shelf steps={untimed} next={next} />
        )}
      </section>
      {timed_set && <SetCard course={course} set={timed_set} />}
    </div>
  );
}

/** In a class, only the coach sets up what is timed. */
function SetCard({ course, set }: { course: CourseProgress; set: TimedSet }): JSX.Element {
  const { title, steps, next } = course;
  const { fault, isBusy, run } = useAction();
  const card = useRef<HTMLElement>(null);
  const isWanted = query("set") !== null;
  useEffect(() => {
    if (isWanted) card.current?.scrollIntoView();
  }, [isWanted]);
  const begin = async () => {
    const form = { ...newForm(title), problems: set.problems, duration: `${set.minutes}m` };
    await call("POST", "/contests", form);
    announceChange();
    navigate(path`/contests/${form.id}`);
  };
  return (
    <section ref={card} class="course card padded stack" aria-label={t("contest-set")}>
      <h2>{t("contest-set")}</h2>
      <p>{t("page-set-about", { minutes: set.minutes })}</p>
      <Shelf steps={steps.filter(({ id }) => set.problems.includes(id))} next={next} />
      <Alert text={fault} />
      {!IS_CLASS && (
        <div class="row">
          <Button
            label={t("contest-begin")}
            look="primary"
            icon="flag"
            aria-disabled={isBusy}
            onClick={() => run(begin)}
          />
        </div>
      )}
    </section>
  );
}
