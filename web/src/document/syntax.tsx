// Grammars by a file's extension or a fence's word, for the editor and for listings.

import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { rustLanguage } from "@codemirror/lang-rust";
import type { Language } from "@codemirror/language";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { visible } from "../format";

const LONGEST_COLOURED = 200_000;
const GRAMMARS: [Language, string[]][] = [
  [cppLanguage, ["c", "cpp", "cc", "cxx", "c++", "h"]],
  [pythonLanguage, ["py", "python", "pypy"]],
  [rustLanguage, ["rs", "rust"]],
  [javaLanguage, ["java"]],
  [javascriptLanguage, ["js", "cjs", "javascript"]],
];

export function grammarOf(file: string): Language | undefined {
  const ending = file.split(".").at(-1)?.toLowerCase() ?? "";
  return GRAMMARS.find(([, names]) => names.includes(ending))?.[0];
}

function colouredLines(code: string, file: string): ComponentChild[][] {
  const grammar = code.length <= LONGEST_COLOURED ? grammarOf(file) : undefined;
  if (!grammar) return code.split("\n").map((line) => [line]);
  const lines: ComponentChild[][] = [[]];
  highlightCode(
    code,
    grammar.parser.parse(code),
    classHighlighter,
    (text, classes) => lines.at(-1)?.push(classes ? <span class={classes}>{text}</span> : text),
    () => lines.push([]),
  );
  return lines;
}

interface Props {
  code: string;
  file: string;
  numbered?: boolean;
  /** The number of a line to draw the eye to. */
  marked?: number;
}

/** Goes inside a `pre`. */
export function Code({ code, file, numbered, marked }: Props): JSX.Element {
  const lines = useMemo(() => colouredLines(visible(code.trimEnd()), file), [code, file]);
  return (
    <code class="lines">
      {lines.map((line, index) => (
        <span
          key={index}
          class={index + 1 === marked ? "line pointed" : "line"}
          data-number={numbered ? index + 1 : undefined}
        >
          {line}
          {"\n"}
        </span>
      ))}
    </code>
  );
}
