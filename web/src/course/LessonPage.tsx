import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { asRefusal, call, useApi } from "../api";
import { Document } from "../document/Document";
import { t } from "../messages";
import { path } from "../router";
import type { Lesson, Overview, Step } from "../types";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Alert, Loaded } from "../ui/states";
import { addressOf, courseOf, isLesson, neighbours } from "./steps";

export function LessonPage({ name }: { name: string }): JSX.Element {
  const route = path`/lessons/${name}`;
  const lesson = useApi<Lesson>(route);
  const overview = useApi<Overview>("/course").data;
  const course = courseOf(overview, `lessons/${name}`);
  const [previous, next] = neighbours(overview, `lessons/${name}`);
  useTitle(lesson.data?.title);
  return (
    <Loaded from={lesson}>
      {({ tree, read }) => (
        <article class="page reading">
          <a class="back" href={course ? path`/courses/${course.id}` : "/"}>
            <Icon name="left" />
            {course?.title ?? t("page-course")}
          </a>
          <Document tree={tree} owner={route} />
          <End route={route} wasRead={read} />
          <nav class="pager" aria-label={t("page-steps")}>
            {previous && <Neighbour step={previous} side="previous" />}
            {next && <Neighbour step={next} side="next" />}
          </nav>
        </article>
      )}
    </Loaded>
  );
}

/** A lesson counts as read once its end has been on the screen. */
function End({ route, wasRead }: { route: string; wasRead: boolean }): JSX.Element {
  const end = useRef<HTMLDivElement>(null);
  const [isRead, setIsRead] = useState(wasRead);
  const [fault, setFault] = useState("");
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      // If this fails, it is tried again when the end next comes on the screen.
      call("POST", `${route}/read`).then(
        () => {
          observer.disconnect();
          setIsRead(true);
          setFault("");
        },
        (error) => setFault(`${t("lesson-not-marked")}\n${asRefusal(error).message}`),
      );
    });
    if (end.current && !wasRead) observer.observe(end.current);
    return () => observer.disconnect();
  }, [route, wasRead]);
  return (
    <div ref={end} class="lesson-end">
      {isRead && (
        <span class="chip good">
          <Icon name="check" />
          {t("page-lesson-read")}
        </span>
      )}
      <Alert text={fault} />
    </div>
  );
}

function Neighbour({ step, side }: { step: Step; side: "previous" | "next" }): JSX.Element {
  const kind = isLesson(step) ? "lesson" : "problem";
  return (
    <a class={`card ${side}`} href={addressOf(step)}>
      <small>{side === "next" ? t("page-next", { kind }) : t("page-previous", { kind })}</small>
      {step.title}
    </a>
  );
}
