// CodeMirror, as this page sets it up. Its colours are in styles/editor.css.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { grammarOf } from "../document/syntax";
import { t } from "../messages";
import type { Mark } from "../results/marks";
import { lineFinder } from "./lines";

const wording = new Compartment();
/** On a change that the student did not make here. */
const fromElsewhere = Annotation.define<true>();

function words(): Extension {
  return [
    EditorView.contentAttributes.of({
      tabindex: "0",
      "aria-label": t("page-editor"),
      "aria-describedby": "editor-keys",
    }),
    EditorState.phrases.of({
      Find: t("page-find"),
      Replace: t("page-replace-with"),
      next: t("page-find-next"),
      previous: t("page-find-previous"),
      all: t("page-find-all"),
      "match case": t("page-find-case"),
      "by word": t("page-find-word"),
      replace: t("page-replace"),
      "replace all": t("page-replace-all"),
      close: t("page-close"),
    }),
  ];
}

/**
 * Left to itself, Chromium gives text that is typed over a selection the selection's colour, with a
 * style attribute that the content security policy refuses.
 */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    if (inputType !== "insertText" || !data || !cancelable || empty) return false;
    const insert = () =>
      state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    const handlers = state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});

export class Editor {
  private readonly view: EditorView;

  constructor(parent: Element, file: string, source: string, onChange: (source: string) => void) {
    const nonce = document.querySelector<HTMLElement>("meta[name=style-nonce]")?.nonce ?? "";
    // The page's own shortcuts, which would otherwise add a line too.
    const reserved = ["Mod-Enter", "Mod-Shift-Enter"].map((key) => ({ key, run: () => true }));
    const extensions = [
      EditorView.cspNonce.of(nonce),
      wording.of(words()),
      typeOverSelection,
      grammarOf(file) ?? [],
      syntaxHighlighting(classHighlighter),
      [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter()],
      [highlightSpecialChars(), drawSelection(), bracketMatching(), closeBrackets()],
      [history(), search({ top: true }), indentOnInput(), indentUnit.of("    ")],
      EditorState.allowMultipleSelections.of(true),
      keymap.of([
        ...reserved,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isEdited = transactions.some(
          (one) => one.docChanged && !one.annotation(fromElsewhere),
        );
        if (isEdited) onChange(state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent, doc: source, extensions });
  }

  translate(): void {
    this.view.dispatch({ effects: wording.reconfigure(words()) });
  }

  /** Undo brings the old text back. */
  replace(source: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: source };
    this.view.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
    this.mark([]);
    this.view.focus();
  }

  /** Shows a text that is the draft already, so that it is not saved again. */
  show(source: string): void {
    const { state } = this.view;
    const insert = state.toText(source);
    if (insert.eq(state.doc)) return;
    this.view.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      selection: { anchor: Math.min(state.selection.main.head, insert.length) },
      annotations: [isolateHistory.of("full"), fromElsewhere.of(true)],
    });
    this.mark([]);
  }

  /** The marks' lines are those of `judged`. A line that has changed since gets no mark. */
  mark(marks: Mark[], judged = ""): void {
    const { state } = this.view;
    const find = marks.length > 0 ? lineFinder(judged, state.doc.toString()) : undefined;
    const diagnostics = marks.flatMap(({ line, message, severity }): Diagnostic[] => {
      const moved = find?.(line);
      if (!moved?.isIntact || moved.line < 1 || moved.line > state.doc.lines) return [];
      const { from, to, text } = state.doc.line(moved.line);
      return [{ from: from + Math.max(0, text.search(/\S/)), to, message, severity }];
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** To where this line of `judged` is now. */
  goTo(line: number, column = 1, judged?: string): void {
    const { doc } = this.view.state;
    const now = judged === undefined ? line : lineFinder(judged, doc.toString())(line).line;
    const { from, to } = doc.line(Math.min(Math.max(now, 1), doc.lines));
    const anchor = Math.min(from + Math.max(column - 1, 0), to);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}
