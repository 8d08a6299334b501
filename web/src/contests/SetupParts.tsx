// The larger controls of a contest's form.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "../api";
import { search } from "../course/search";
import { problemsOf, titleOf } from "../course/steps";
import { visible } from "../format";
import { t } from "../messages";
import type { ClassStatus, ContestForm, Overview } from "../types";
import { Check } from "../ui/controls";
import { Field } from "../ui/forms";
import { asMinutes, fromMinutes } from "./fields";
import { letter } from "./words";

export interface PartProps {
  form: ContestForm;
  change: (part: Partial<ContestForm>) => void;
}

interface MinutesProps {
  label: string;
  required?: boolean;
  length: string | null | undefined;
  onChange: (length: string | null) => void;
}

/** It keeps what was typed, such as `0.`, even while that is no length yet. */
export function Minutes({ length, onChange, ...rest }: MinutesProps): JSX.Element {
  const [typed, setTyped] = useState(asMinutes(length));
  const type = (text: string) => {
    setTyped(text);
    onChange(fromMinutes(text));
  };
  return <Field {...rest} type="number" min={0} step="any" value={typed} onChange={type} />;
}

function toggled(list: string[], item: string, isIn: boolean): string[] {
  return isIn ? [...list, item] : list.filter((other) => other !== item);
}

/** They get their letters in the order in which they are ticked. */
export function ProblemPicker({ form, change }: PartProps): JSX.Element {
  const overview = useApi<Overview>("/course").data;
  const [typed, setTyped] = useState("");
  // The coach's own come last in the course's order, and are the likeliest to be wanted.
  const all = problemsOf(overview && { ...overview, courses: overview.courses.toReversed() });
  const chosen = form.problems.map((id, at) => `${letter(at)}. ${titleOf(overview, id)}`);
  return (
    <fieldset class="stack tight">
      <legend>{t("contest-problems")}</legend>
      <Field label={t("page-search")} value={typed} onChange={setTyped} />
      <div class="ticks">
        {search(all, typed).map(({ id, title }) => (
          <Check
            key={id}
            label={`${visible(title)} (${id})`}
            checked={form.problems.includes(id)}
            onChange={(isIn) => change({ problems: toggled(form.problems, id, isIn) })}
          />
        ))}
      </div>
      <p aria-live="polite">{visible(chosen.join(" · "))}</p>
    </fieldset>
  );
}

export function Participants({ form, change }: PartProps): JSX.Element {
  const accounts = useApi<ClassStatus>("/class").data?.accounts ?? [];
  const students = accounts.filter(({ coach }) => !coach);
  const chosen = form.students;
  const setExtra = (username: string, length: string | null) => {
    const { [username]: _old, ...others } = form.extra_time;
    change({ extra_time: length ? { ...others, [username]: length } : others });
  };
  return (
    <fieldset class="stack tight">
      <legend>{t("coach-students")}</legend>
      <Check
        label={t("contest-everyone")}
        checked={chosen === null}
        onChange={(isEveryone) => change({ students: isEveryone ? null : [] })}
      />
      <div class="boxes">
        {students.map(({ username, name }) => (
          <div key={username}>
            {chosen && (
              <Check
                label={visible(name)}
                checked={chosen.includes(username)}
                onChange={(isIn) => change({ students: toggled(chosen, username, isIn) })}
              />
            )}
            {(chosen === null || chosen.includes(username)) && (
              <Minutes
                label={t("contest-extra-time", { name: visible(name) })}
                length={form.extra_time[username]}
                onChange={(length) => setExtra(username, length)}
              />
            )}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
