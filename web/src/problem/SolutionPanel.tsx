// The editor, with its language, its draft, and the ways to run what it holds.

import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import { locale, t } from "../messages";
import { marksOf } from "../results/marks";
import { navigate, path, query } from "../router";
import { recall, remember } from "../storage";
import type { Draft, JobKind, Language, Order, Problem } from "../types";
import { Button, Check } from "../ui/controls";
import { Alert } from "../ui/states";
import { Drafts, type Saving } from "./drafts";
import { Editor } from "./editor";
import { FilePicker, readSource } from "./files";
import type { Judging } from "./job";

interface Props {
  problem: Problem;
  stored: Draft[];
  judging: Judging;
  editor: RefObject<Editor | null>;
  /** The student's own input; undefined while its box is closed. */
  input: string | undefined;
  setInput: (input: string | undefined) => void;
}

export function SolutionPanel(props: Props): JSX.Element {
  const { problem, stored, judging, editor, input, setInput } = props;
  const { id, languages } = problem;
  const [saving, setSaving] = useState<Saving>({ state: "untouched" });
  const [drafts] = useState(() => new Drafts(id, languages, stored, setSaving));
  const named = (name?: string | null) => languages.find((language) => language.id === name);
  // With a replacement, that text goes over the language's draft as one step that can be undone.
  const [{ language, replacement }, open] = useState<{
    language?: Language;
    replacement?: { source: string };
  }>({
    language: named(drafts.latest()) ?? named(recall("language")) ?? languages[0],
  });
  const [fault, setFault] = useState("");
  const holder = useRef<HTMLDivElement>(null);
  const file = `${id}.${language?.extensions[0]}`;

  useLayoutEffect(() => {
    if (!holder.current || !language) return;
    const made = new Editor(holder.current, file, drafts.source(language), (source) =>
      drafts.change(language.id, source),
    );
    editor.current = made;
    return () => made.destroy();
  }, [language?.id]);
  useEffect(() => replacement && editor.current?.replace(replacement.source), [replacement]);
  useEffect(() => editor.current?.translate(), [locale()]);
  useEffect(() => () => drafts.close(), []);
  const report = judging.started?.language === language?.id ? judging.job?.report : undefined;
  useEffect(() => editor.current?.mark(report ? marksOf(report, file) : []), [report]);
  useEffect(() => {
    const submission = query("submission");
    const job = query("job");
    const route = submission ? path`/submissions/${submission}` : job && path`/jobs/${job}/request`;
    if (!route) return;
    navigate(path`/problems/${id}`, "replace");
    call<Order>("GET", route).then(
      ({ problem, language: name, source }) =>
        problem === id &&
        source &&
        open({ language: named(name) ?? language, replacement: { source } }),
      (error) => setFault(error.message),
    );
  }, []);
  if (!language) return <Alert text={t("page-no-language")} />;

  const choose = (language: Language | undefined, source?: string) => {
    if (language) remember("language", language.id);
    open({ language, replacement: source === undefined ? undefined : { source } });
    setFault("");
  };
  const upload = ([picked]: File[]) => {
    const ending = picked?.name.split(".").at(-1)?.toLowerCase() ?? "";
    const fitting = [language, ...languages].find((known) => known.extensions.includes(ending));
    if (picked) {
      readSource(picked).then(
        (source) => choose(fitting ?? language, source),
        (error) => setFault(error.message),
      );
    }
  };
  const start = (kind: JobKind) => {
    const order = {
      kind,
      problem: id,
      language: language.id,
      file,
      source: drafts.source(language),
    };
    judging.start(kind === "run" ? { ...order, input } : order);
  };
  const hasSamples = problem.samples.length > 0;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    if (event.shiftKey) start("submit");
    else if (input !== undefined) start("run");
    else if (hasSamples) start("test");
  };
  return (
    <section class="solution card" aria-label={t("page-solution")} onKeyDown={onKeyDown}>
      <div class="toolbar">
        <select
          aria-label={t("page-language")}
          value={language.id}
          onChange={({ currentTarget }) => choose(named(currentTarget.value))}
        >
          {languages.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <span
          class={`saving ${saving.state}`}
          title={saving.state === "failed" ? saving.cause : undefined}
        >
          {saving.state !== "untouched" && t("page-draft", { state: saving.state })}
        </span>
        <FilePicker label={t("page-upload")} style="quiet shrinks" onPick={upload} />
        <Button
          label={t("page-reset")}
          look="quiet shrinks"
          icon="undo"
          title={t("page-reset-about")}
          onClick={() => choose(language, language.starter)}
        />
      </div>
      <Alert text={fault} />
      <div class="editor" ref={holder} />
      <p id="editor-keys" class="keys">
        {t("page-keys")}
      </p>
      {input !== undefined && (
        <label class="own-input">
          {t("page-own-input")}
          <textarea
            rows={4}
            wrap="off"
            spellcheck={false}
            value={input}
            onInput={({ currentTarget }) => setInput(currentTarget.value)}
          />
        </label>
      )}
      <div class="toolbar actions">
        <Check
          label={t("page-use-own-input")}
          checked={input !== undefined}
          onChange={(isOn) => setInput(isOn ? (problem.samples[0]?.input ?? "") : undefined)}
        />
        {(input !== undefined || hasSamples) && (
          <Button
            label={input === undefined ? t("page-test") : t("page-run")}
            icon="play"
            aria-disabled={judging.isBusy}
            onClick={() => start(input === undefined ? "test" : "run")}
          />
        )}
        <Button
          label={t("page-submit")}
          look="primary"
          aria-disabled={judging.isBusy}
          onClick={() => start("submit")}
        />
      </div>
    </section>
  );
}
