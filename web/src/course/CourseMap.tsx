// A course as chapters joined by roads.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { visible } from "../format";
import { capitalised, t } from "../messages";
import { bestInWords } from "../score";
import type { Step } from "../types";
import { useIsWide, useWidth } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { column, layers, type Place } from "./layout";
import { addressOf, difficultyOf, isLesson, topicName, topicsOf } from "./steps";

const MOST_ABREAST = 4;

interface Props {
  steps: Step[];
  next: string | null;
}

export function CourseMap({ steps, next }: Props): JSX.Element {
  const isWide = useIsWide();
  const rows = useMemo(() => {
    const layered = layers(steps);
    const fits = layered.every(
      (row) => row.filter((place) => place.steps.length > 0).length <= MOST_ABREAST,
    );
    return isWide && fits ? layered : column(steps);
  }, [steps, isWide]);
  const map = useRef<HTMLDivElement>(null);
  const width = useWidth(map);
  const [roads, setRoads] = useState<Road[]>([]);
  useLayoutEffect(
    () => setRoads(map.current && width ? survey(map.current, rows) : []),
    [rows, width],
  );
  return (
    <div class="map" ref={map}>
      <svg class="roads" aria-hidden="true">
        {roads.map(({ line, isTravelled }) => (
          <path key={line} d={line} class={isTravelled ? "travelled" : ""} />
        ))}
      </svg>
      {rows.map((row, index) => (
        <div key={index} class="map-row">
          {row.map(({ key, steps }) =>
            steps.length === 0 ? (
              <div key={key} class="gap" data-place={key} />
            ) : (
              <ul
                key={key}
                data-place={key}
                class={`chapter card ${steps.some((step) => step.id === next) ? "current" : ""}`}
              >
                {steps.map((step) => (
                  <StepLink key={step.id} step={step} isNext={step.id === next} />
                ))}
              </ul>
            ),
          )}
        </div>
      ))}
    </div>
  );
}

interface LinkProps {
  step: Step;
  isNext: boolean;
  /** Only on request, since a topic is half of the solution. */
  showsTopics?: boolean | undefined;
}

export function StepLink({ step, isNext, showsTopics }: LinkProps): JSX.Element {
  const level = difficultyOf(step);
  const isTried = typeof step.best_score === "number";
  const state = step.done ? "done" : isNext ? "next" : isTried ? "tried" : "new";
  const kind = isLesson(step) ? "lesson" : "problem";
  return (
    <li>
      <a class={`step ${kind} ${state}`} href={addressOf(step)}>
        <span class="step-mark">
          <Icon name={step.done ? "check" : isLesson(step) ? "book" : "code"} />
        </span>
        <span class="step-title">
          {step.title} {!isLesson(step) && <small class="step-id">{visible(step.id)}</small>}
          {showsTopics && (
            <small class="step-topics">{visible(topicsOf(step).map(topicName).join(", "))}</small>
          )}
        </span>
        {level && !isTried && (
          <span class="step-score" role="img" aria-label={t("page-difficulty-of", { level })}>
            {"★".repeat(level)}
          </span>
        )}
        {isTried && (
          <span class="step-score" title={step.outdated ? t("score-outdated") : undefined}>
            {bestInWords(step) + (step.outdated ? "?" : "")}
          </span>
        )}
        <span class="unseen">{`(${capitalised(t("page-step", { kind, state }))})`}</span>
      </a>
    </li>
  );
}

interface Road {
  line: string;
  isTravelled: boolean;
}

function isDone(place: Place): boolean {
  return place.steps.length > 0 ? place.steps.every((step) => step.done) : place.from.every(isDone);
}

/** Measures where the browser has put each place. */
function survey(map: HTMLElement, rows: Place[][]): Road[] {
  const box = ({ key }: Place) => map.querySelector<HTMLElement>(`[data-place="${key}"]`) ?? map;
  const centre = (element: HTMLElement) => element.offsetLeft + element.offsetWidth / 2;
  return rows.flat().flatMap((place) =>
    place.from.map((parent) => {
      const from = box(parent);
      const to = box(place);
      const row = from.parentElement ?? from;
      const x1 = centre(from);
      const x2 = centre(to);
      const y1 = row.offsetTop + row.offsetHeight;
      const y2 = to.offsetTop;
      const half = (y1 + y2) / 2;
      const line = `M${x1} ${from.offsetTop}V${y1}C${x1} ${half} ${x2} ${half} ${x2} ${y2}`;
      return { line, isTravelled: isDone(parent) };
    }),
  );
}
