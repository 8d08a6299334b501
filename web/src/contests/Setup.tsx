// The form in which a contest is set up. A lone student's has only the first few boxes.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api";
import { IS_CLASS } from "../member";
import { t } from "../messages";
import { path } from "../router";
import type { ContestForm, ContestRules } from "../types";
import { Button, Check } from "../ui/controls";
import { Choice, Field, Form, useAction } from "../ui/forms";
import { Alert } from "../ui/states";
import { asLocalTime, fromLocalTime, newForm, secondsOf } from "./fields";
import { announceChange } from "./news";
import { Minutes, Participants, type PartProps, ProblemPicker } from "./SetupParts";

const RULES: ContestRules[] = IS_CLASS ? ["ioi", "icpc", "homework"] : ["ioi", "icpc"];

interface Props {
  /** Absent for a new contest. */
  saved?: ContestForm;
  onSaved: (id: string) => void;
}

export function Setup({ saved, onSaved }: Props): JSX.Element {
  const [form, setForm] = useState(() => saved ?? newForm(IS_CLASS ? "" : t("contest-set")));
  const change = (part: Partial<ContestForm>) => setForm((old) => ({ ...old, ...part }));
  const { fault, isBusy, run } = useAction(() => {
    announceChange();
    onSaved(form.id);
  });
  const save = () =>
    saved ? call("PUT", path`/contests/${form.id}`, form) : call("POST", "/contests", form);
  const chooseRules = (rules: ContestRules) => {
    if (rules !== "homework") change({ rules });
    else change({ rules, window: null, freeze: null, duration: saved?.duration ?? "7d" });
  };
  const label = saved ? t("contest-save") : IS_CLASS ? t("contest-create") : t("contest-begin");
  return (
    <Form label={t("contest-settings")} onSubmit={() => run(save)}>
      <div class="boxes">
        <Field
          label={t("contest-title")}
          required
          value={form.title}
          onChange={(title) => change({ title })}
        />
        <Choice
          label={t("contest-rules-label")}
          value={form.rules}
          options={RULES.map((rules) => [rules, t("contest-rules", { rules })])}
          onChange={chooseRules}
        />
        <Times form={form} change={change} />
      </div>
      <p class="faint">{t("contest-rules-about", { rules: form.rules })}</p>
      <ProblemPicker form={form} change={change} />
      {IS_CLASS && (
        <details>
          <summary>{t("contest-more")}</summary>
          <div class="stack">
            <Options form={form} change={change} />
            <Participants form={form} change={change} />
          </div>
        </details>
      )}
      <Alert text={fault} />
      <div class="row">
        <Button label={label} look="primary" type="submit" aria-disabled={isBusy} />
      </div>
    </Form>
  );
}

/** A homework's deadline stays where it is when its start is moved. */
function Times({ form, change }: PartProps): JSX.Element {
  const [opened] = useState(Date.now);
  const startOf = (start: string | null) => (start ? Date.parse(start) : opened);
  const end = startOf(form.start) + secondsOf(form.duration) * 1000;
  const between = (from: number, to: number) => `${Math.max(Math.round((to - from) / 1000), 0)}s`;
  const isHomework = form.rules === "homework";
  const moveStart = (text: string) => {
    const start = fromLocalTime(text);
    const keepsEnd = isHomework && startOf(start) < end;
    change({ start, duration: keepsEnd ? between(startOf(start), end) : form.duration });
  };
  const [typed, setTyped] = useState<{ text: string; duration: string }>();
  const moveEnd = (text: string) => {
    // The start is fixed too, or the deadline would move on while the form is filled in.
    const start = new Date(startOf(form.start)).toISOString();
    const duration = between(Date.parse(start), Date.parse(text) || 0);
    setTyped({ text, duration });
    change({ start, duration });
  };
  return (
    <>
      {IS_CLASS && (
        <Field
          label={t("contest-start")}
          type="datetime-local"
          value={form.start ? asLocalTime(Date.parse(form.start)) : ""}
          onChange={moveStart}
        />
      )}
      {isHomework ? (
        <Field
          label={t("contest-deadline")}
          type="datetime-local"
          required
          value={typed?.duration === form.duration ? typed.text : asLocalTime(end)}
          onChange={moveEnd}
        />
      ) : (
        <Minutes
          label={t("contest-duration")}
          required
          length={form.duration}
          onChange={(duration) => change({ duration: duration ?? "" })}
        />
      )}
    </>
  );
}

function Options({ form, change }: PartProps): JSX.Element {
  return (
    <>
      <div class="boxes">
        {form.rules !== "homework" && (
          <>
            <Minutes
              label={t("contest-window")}
              length={form.window}
              onChange={(window) => change({ window })}
            />
            <Minutes
              label={t("contest-freeze")}
              length={form.freeze}
              onChange={(freeze) => change({ freeze })}
            />
          </>
        )}
        <Field
          label={t("contest-max-submissions")}
          type="number"
          min={1}
          value={String(form.max_submissions ?? "")}
          onChange={(count) => change({ max_submissions: count ? Number(count) : null })}
        />
        <Minutes
          label={t("contest-min-interval")}
          length={form.min_interval}
          onChange={(min_interval) => change({ min_interval })}
        />
      </div>
      <Check
        label={t("contest-hide-scoreboard")}
        checked={form.scoreboard === "hidden"}
        onChange={(isHidden) => change({ scoreboard: isHidden ? "hidden" : "live" })}
      />
    </>
  );
}
