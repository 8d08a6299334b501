// Which courses, lessons and problems the students may practise on.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asRefusal, call, useApi } from "../api";
import { isLesson } from "../course/steps";
import { visible } from "../format";
import { t } from "../messages";
import type { Openings, Overview, Step } from "../types";
import { Check } from "../ui/controls";
import { Alert, Loaded } from "../ui/states";

export function OpeningsTab({ overview }: { overview: Overview }): JSX.Element {
  const openings = useApi<Openings>("/class/openings");
  return (
    <Loaded from={openings}>{(first) => <Choices overview={overview} first={first} />}</Loaded>
  );
}

function Choices({ overview, first }: { overview: Overview; first: Openings }): JSX.Element {
  const [{ steps, opens_new }, setOpenings] = useState(first);
  const [fault, setFault] = useState("");
  // A box is ticked only once the server has the change.
  const change = (wanted: Partial<Openings>) =>
    call<Openings>("PUT", "/class/openings", wanted).then(
      (saved) => {
        setOpenings(saved);
        setFault("");
      },
      (thrown) => setFault(asRefusal(thrown).message),
    );
  const set = (some: Step[], isOpen: boolean) =>
    change({ steps: Object.fromEntries(some.map(({ id }) => [id, isOpen])) });
  const name = (step: Step) =>
    isLesson(step) ? t("coach-lesson", { title: step.title }) : step.title;
  return (
    <div class="stack">
      <p class="faint">{t("coach-open-about")}</p>
      <Alert text={fault} />
      <Check
        label={t("coach-opens-new")}
        checked={opens_new === true}
        onChange={(isOpen) => change({ opens_new: isOpen })}
      />
      {overview.courses.map((course) => (
        <section key={course.title} class="stack tight" aria-label={course.title}>
          <h2>
            <Check
              label={visible(course.title)}
              checked={course.steps.every(({ id }) => steps[id])}
              onChange={(isOpen) => set(course.steps, isOpen)}
            />
          </h2>
          <div class="ticks whole">
            {course.steps.map((step) => (
              <Check
                key={step.id}
                label={visible(name(step))}
                checked={steps[step.id] === true}
                onChange={(isOpen) => set([step], isOpen)}
              />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
