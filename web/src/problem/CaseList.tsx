// The student's own cases, with a form for the one that is being written.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../messages";
import { useTypedState } from "../storage";
import type { OwnCase, Problem } from "../types";
import { Button } from "../ui/controls";
import { Listing } from "../ui/Listing";
import { Alert, Loaded, Note } from "../ui/states";
import type { OwnCases, Typed } from "./cases";

interface Props {
  problem: Problem;
  cases: OwnCases;
  tryInput: (input: string) => void;
}

export function CaseList({ problem, cases, tryInput }: Props): JSX.Element {
  // There is one form, and no other opens over it.
  const [{ typed }, setForm, isKept] = useTypedState<{ typed?: Typed }>(`case/${problem.id}`, {});
  const change = (typed?: Typed) => setForm({ typed });
  const form = typed && (
    <CaseForm key="form" typed={typed} change={change} cases={cases}>
      {!isKept && <Alert text={t("page-input-not-kept")} />}
    </CaseForm>
  );
  const row = (own: OwnCase) => {
    const { name, input, answer, is_cut } = own;
    const remove = () => confirm(t("page-case-sure", { name })) && cases.remove(name);
    return (
      <section key={name} class="stack tight" aria-label={t("page-case", { name })}>
        <div class="row">
          <h3>{t("page-case", { name })}</h3>
          {!is_cut && (
            <>
              <Button label={t("page-use-as-input")} look="small" onClick={() => tryInput(input)} />
              <Button
                label={t("page-case-edit")}
                look="small"
                disabled={typed !== undefined}
                onClick={() => change({ name, input, answer: answer ?? "" })}
              />
            </>
          )}
          <Button label={t("page-case-delete")} look="small" onClick={remove} />
        </div>
        <div class="abreast">
          <Listing title={t("input")} text={input} />
          {answer !== null && <Listing title={t("expected-output")} text={answer} />}
        </div>
        {is_cut && <p class="faint">{t("page-case-cut")}</p>}
      </section>
    );
  };
  return (
    <Loaded from={cases.list}>
      {(all) => (
        <div class="stack cases">
          {problem.exam ? (
            <Note>{t("page-cases-exam")}</Note>
          ) : (
            <p class="faint">{t("page-cases-about")}</p>
          )}
          {!typed && <Alert text={cases.fault} />}
          {all.map((own) => (own.name === typed?.name ? form : row(own)))}
          {!all.some(({ name }) => name === typed?.name) && form}
          {!typed && (
            <div class="row">
              <Button
                label={t("page-case-add")}
                onClick={() => change({ input: "", answer: "" })}
              />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}

interface FormProps {
  typed: Typed;
  change: (typed?: Typed) => void;
  cases: OwnCases;
  children: ComponentChildren;
}

function CaseForm({ typed, change, cases, children }: FormProps): JSX.Element {
  const [isSaving, setIsSaving] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  // At once: any later, it could take the focus from the box in which someone has begun to type.
  useLayoutEffect(() => form.current?.querySelector("textarea")?.focus(), []);
  const onSubmit = async (event: Event) => {
    event.preventDefault();
    if (isSaving) return;
    setIsSaving(true);
    if (await cases.save(typed)) change(undefined);
    else setIsSaving(false);
  };
  const box = (field: "input" | "answer", label: string) => (
    <label class="field">
      {label}
      <textarea
        rows={5}
        wrap="off"
        spellcheck={false}
        readOnly={isSaving}
        value={typed[field]}
        onInput={({ currentTarget }) => change({ ...typed, [field]: currentTarget.value })}
      />
    </label>
  );
  const { name } = typed;
  return (
    <form ref={form} class="stack tight" onSubmit={onSubmit}>
      <h3>{name === undefined ? t("page-case-new") : t("page-case", { name })}</h3>
      <div class="abreast">
        {box("input", t("input"))}
        {box("answer", t("page-case-answer"))}
      </div>
      {children}
      <Alert text={cases.fault} />
      <div class="row">
        <Button label={t("page-case-save")} look="primary" type="submit" />
        <Button label={t("page-cancel")} onClick={() => change(undefined)} />
      </div>
    </form>
  );
}
