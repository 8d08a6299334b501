// What a program or a compiler wrote.

import type { ComponentChild, JSX } from "preact";
import { visible } from "../format";
import { t } from "../messages";
import type { Excerpt } from "../types";
import { Listing } from "../ui/Listing";
import { type Pointer, places } from "./marks";

interface LogProps {
  title: string;
  text: string;
  pointer: Pointer;
}

/** Each place in the source is a button that goes there. */
export function Log({ title, text, pointer }: LogProps): JSX.Element | null {
  if (!text.trim()) return null;
  const shown = visible(text.trimEnd());
  const parts: ComponentChild[] = [];
  let end = 0;
  for (const found of pointer.file ? shown.matchAll(places(pointer.file)) : []) {
    parts.push(
      shown.slice(end, found.index),
      <button
        type="button"
        class="place"
        onClick={() => pointer.goTo(Number(found[1]), Number(found[2] ?? 1))}
      >
        {found[0]}
      </button>,
    );
    end = found.index + found[0].length;
  }
  return (
    <Listing title={title} text={text}>
      <span class="wraps">{[...parts, shown.slice(end)]}</span>
    </Listing>
  );
}

/** A mark is a range of characters, and is empty where something is missing. */
function marked(text: string, [from, to]: [number, number]): ComponentChild[] {
  const part = (start: number, end?: number) => visible([...text].slice(start, end).join(""));
  return [part(0, from), <mark key="mark">{part(from, to) || " "}</mark>, part(to)];
}

interface Props {
  title: string;
  excerpt: Excerpt;
  tone?: "good" | "bad";
}

export function ExcerptView({ title, excerpt: { lines, continues }, tone }: Props): JSX.Element {
  return (
    <Listing title={title} tone={tone}>
      <code class="lines wraps">
        {lines.length === 0 && <i class="line faint">{t("excerpt-empty")}</i>}
        {lines.map(({ number, text, mark }) => (
          <span key={number} class="line" data-number={number}>
            {mark ? marked(text, mark) : visible(text)}
            {"\n"}
          </span>
        ))}
        {continues && (
          <span class="line faint" data-number="">
            …
          </span>
        )}
      </code>
    </Listing>
  );
}

/** `text`, with its first token that differs from `other`'s marked. */
export function againstTokens(text: string, other: string): ComponentChild[] | undefined {
  const theirs = other.match(/\S+/g) ?? [];
  const found = [...text.matchAll(/\S+/g)].find(([token], index) => token !== theirs[index]);
  if (!found) return undefined;
  const from = [...text.slice(0, found.index)].length;
  return marked(text.trimEnd(), [from, from + [...found[0]].length]);
}
