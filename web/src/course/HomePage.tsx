// The road through the courses, with one next step.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApi } from "../api";
import { visible } from "../format";
import { IS_CLASS } from "../member";
import { t } from "../messages";
import { path, useKept } from "../router";
import type { CourseProgress, Overview, Repeat } from "../types";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Alert, Empty, Loaded } from "../ui/states";
import { Finder, Found, NO_SEARCH } from "./Finder";
import { Continue, Shelf, Tally } from "./parts";
import { OTHER_PROBLEMS } from "./steps";

/** More problems in no course than this are only on a page of their own. */
const MOST_SHELVED = 12;

export function HomePage(): JSX.Element {
  const overview = useApi<Overview>("/course");
  const [wanted, setWanted] = useKept("wanted", NO_SEARCH);
  useTitle(t("page-course"));
  useEffect(() => {
    // A problem may have been made, or a fault mended, in another window.
    addEventListener("focus", overview.reload);
    return () => removeEventListener("focus", overview.reload);
  }, [overview.reload]);
  const isSearching = wanted.words.trim() || wanted.topic || wanted.difficulty;
  return (
    <Loaded from={overview}>
      {(data) => (
        <div class="page">
          <Finder overview={data} wanted={wanted} onChange={setWanted} />
          {data.faults.map((fault) => (
            <Alert key={fault} text={fault} />
          ))}
          {data.courses.length === 0 ? (
            <Empty icon="lock" title={t("account-nothing-open")} />
          ) : isSearching ? (
            <Found overview={data} wanted={wanted} />
          ) : (
            <Road {...data} />
          )}
          <footer>
            {!IS_CLASS && t("page-private")} <a href="/assets/licences.txt">{t("page-licences")}</a>
          </footer>
        </div>
      )}
    </Loaded>
  );
}

function Road({ courses, current, next, repeat }: Overview): JSX.Element {
  const shelved = courses.find(
    ({ id, steps }) => id === OTHER_PROBLEMS && steps.length <= MOST_SHELVED,
  );
  const course = courses.find(({ id }) => id === current);
  const upcoming = course?.steps.find(({ id }) => id === next);
  return (
    <>
      <section class="course" aria-label={t("course-road")}>
        <header class="course-heading">
          <div>
            <h1>{t("course-road")}</h1>
            <p class="faint">{next === null ? t("course-finished") : t("page-road-about")}</p>
          </div>
          {course && upcoming && <Continue course={course} step={upcoming} />}
        </header>
        <ol class="road">
          {courses.map(
            (course, index) =>
              course !== shelved && (
                <CourseCard
                  key={course.id}
                  course={course}
                  number={index + 1}
                  isCurrent={course.id === current}
                />
              ),
          )}
        </ol>
      </section>
      {repeat.length > 0 && <Offers offers={repeat} />}
      {shelved && (
        <section class="course stack" aria-label={shelved.title}>
          <h2>{shelved.title}</h2>
          <Shelf steps={shelved.steps} next={next} />
        </section>
      )}
    </>
  );
}

interface CardProps {
  course: CourseProgress;
  number: number;
  isCurrent: boolean;
}

function CourseCard({ course, number, isCurrent }: CardProps): JSX.Element {
  const isDone = course.steps.every((step) => step.done);
  return (
    <li>
      <a
        class={`card stage ${isDone ? "done" : isCurrent ? "current" : ""}`}
        href={path`/courses/${course.id}`}
        aria-current={isCurrent && "step"}
      >
        <h2>
          <span class="stage-mark">{isDone ? <Icon name="check" /> : number}</span>
          {visible(course.title)}
        </h2>
        <p class="faint">{visible(course.about ?? "")}</p>
        <Tally steps={course.steps} />
      </a>
    </li>
  );
}

function Offers({ offers }: { offers: Repeat[] }): JSX.Element {
  return (
    <section class="course stack" aria-label={t("repeat-heading")}>
      <h2>{t("repeat-heading")}</h2>
      <ul class="entries card padded">
        {offers.map((offer) => (
          <li key={offer.problem}>
            <a href={path`/problems/${offer.problem}`}>
              <strong>{visible(offer.title)}</strong>
            </a>
            <p class="faint">
              {offer.reason === "hints"
                ? t("repeat-hints", { count: offer.hints })
                : `${t("repeat-mistake", { times: offer.times })} ${visible(offer.mistake.split("\n")[0] ?? "")}`}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
