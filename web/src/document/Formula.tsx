import katex from "katex";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** KaTeX draws \vec with a style attribute, which the content security policy forbids. */
const MACROS = { "\\vec": "\\overrightarrow" };

const LONGEST_UNBROKEN = 30;

interface Props {
  tex: string;
  display?: boolean;
  /** A punctuation mark to set after it. */
  tail?: string;
}

export function Formula({ tex, display = false, tail = "" }: Props): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    try {
      katex.render(tail ? `${tex}\n\\textsf{${tail}}` : tex, element, {
        displayMode: display,
        strict: false,
        maxSize: 20,
        macros: { ...MACROS },
      });
    } catch {
      element.textContent = tex + tail;
    }
  }, [tex, display, tail]);
  const kind = display ? "display" : tex.length <= LONGEST_UNBROKEN ? "short" : "";
  return <span ref={holder} class={`formula ${kind}`} />;
}
