// The editor, with its language, its draft, and the ways to run what it holds.

import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import { locale, t } from "../messages";
import { marksOf } from "../results/marks";
import { navigate, path, query } from "../router";
import { recall, remember } from "../storage";
import type { JobKind, Language, Order, Problem } from "../types";
import { Button, Check } from "../ui/controls";
import { Alert } from "../ui/states";
import { DraftNews } from "./DraftNews";
import { type Drafts, useDrafts } from "./drafts";
import { EarlierDrafts } from "./EarlierDrafts";
import { Editor } from "./editor";
import { FilePicker, readSource } from "./files";
import type { Judging } from "./judging";
import { type OwnInput, OwnInputBox } from "./OwnInput";

interface Props {
  problem: Problem;
  judging: Judging;
  editor: RefObject<Editor | null>;
  input: OwnInput;
  /** Whether a test runs cases of the student's own too. */
  hasCases: boolean;
  keepAsCase: () => void;
}

export function SolutionPanel(props: Props): JSX.Element | null {
  const drafts = useDrafts(props.problem);
  return drafts.isReady ? <Panel {...props} drafts={drafts} /> : null;
}

function Panel(props: Props & { drafts: Drafts }): JSX.Element {
  const { problem, drafts, judging, editor, input, hasCases, keepAsCase } = props;
  const { id, languages } = problem;
  const named = (name?: string | null) => languages.find((language) => language.id === name);
  // With a replacement, that text goes over the language's draft as one step that can be undone.
  const [{ name, replacement }, open] = useState<{
    name?: string;
    replacement?: { source: string };
  }>({ name: (named(drafts.latest()) ?? named(recall("language")))?.id });
  const language = named(name) ?? languages[0];
  const [fault, setFault] = useState("");
  const [showsEarlier, setShowsEarlier] = useState(false);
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
  // Another tab may have saved a newer draft, and the starter follows the page's language.
  useLayoutEffect(
    () => language && editor.current?.show(drafts.source(language)),
    [language && drafts.source(language)],
  );
  useEffect(() => {
    if (!replacement || !language) return;
    drafts.setAside(language, replacement.source);
    editor.current?.replace(replacement.source);
  }, [replacement]);
  useEffect(() => editor.current?.translate(), [locale()]);
  const { order, job } = judging.shown;
  const report = order?.language === language?.id ? job?.report : undefined;
  useEffect(
    () => editor.current?.mark(report ? marksOf(report, file) : [], order?.source),
    [report],
  );
  useEffect(() => {
    const submission = query("submission");
    const job = query("job");
    const route = submission ? path`/submissions/${submission}` : job && path`/jobs/${job}/request`;
    if (!route) return;
    // It draws the page, and an effect may itself be running in the middle of that.
    queueMicrotask(() => navigate(path`/problems/${id}`, "replace"));
    call<Order>("GET", route).then(
      ({ problem, language: name, source }) =>
        problem === id &&
        source &&
        open({ name: (named(name) ?? language)?.id, replacement: { source } }),
      (error) => setFault(error.message),
    );
  }, []);
  if (!language) return <Alert text={t("page-no-language")} />;

  const choose = (language: Language | undefined, source?: string) => {
    if (language) remember("language", language.id);
    open({ name: language?.id, replacement: source === undefined ? undefined : { source } });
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
  // The list must have what was replaced a moment ago.
  const showEarlier = () => drafts.flush().then(() => setShowsEarlier(true));
  const closeEarlier = (source?: string) => {
    setShowsEarlier(false);
    if (source === undefined) return;
    drafts.dismissNews(language.id);
    choose(language, source);
  };
  const start = (kind: JobKind) => {
    const order = {
      kind,
      problem: id,
      language: language.id,
      file,
      source: drafts.source(language),
    };
    judging.start(kind === "run" ? { ...order, input: input.text } : order);
  };
  const hasTests = problem.samples.length > 0 || hasCases;
  const testLabel = hasCases ? t("page-test-all") : t("page-test");
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || showsEarlier) return;
    if (event.shiftKey) start("submit");
    else if (input.isOpen) start("run");
    else if (hasTests) start("test");
  };
  const { state, cause } = drafts.saving;
  return (
    <section class="solution card" aria-label={t("page-solution")} onKeyDown={onKeyDown}>
      <div class="toolbar files">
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
        <FilePicker label={t("page-upload")} style="quiet shrinks" onPick={upload} />
        <Button
          label={t("page-reset")}
          look="quiet shrinks"
          icon="undo"
          title={t("page-reset-about")}
          onClick={() => choose(language, language.starter)}
        />
        <Button
          label={t("page-drafts")}
          look="quiet shrinks"
          icon="clock"
          title={t("page-earlier")}
          onClick={showEarlier}
        />
      </div>
      <Alert text={fault} />
      <DraftNews drafts={drafts} language={language.id} showEarlier={showEarlier} />
      {showsEarlier && (
        <EarlierDrafts problem={id} language={language.id} file={file} onClose={closeEarlier} />
      )}
      <div class="editor" ref={holder} />
      <p class="keys">
        <span id="editor-keys">{t("page-keys")}</span>
        <span class={`saving ${state}`} title={cause}>
          {state !== "untouched" && t("page-draft", { state })}
        </span>
      </p>
      {input.isOpen && <OwnInputBox problem={problem} input={input} keepAsCase={keepAsCase} />}
      <div class="toolbar actions">
        <Check
          label={t("page-use-own-input")}
          checked={input.isOpen}
          onChange={(isOpen) => input.change({ isOpen })}
        />
        {(input.isOpen || hasTests) && (
          <Button
            label={input.isOpen ? t("page-run") : testLabel}
            icon="play"
            onClick={() => start(input.isOpen ? "run" : "test")}
          />
        )}
        <Button label={t("page-submit")} look="primary" onClick={() => start("submit")} />
      </div>
    </section>
  );
}
