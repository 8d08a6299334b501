// A titled piece of text: a sample, an output, a log.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { visible } from "../format";
import { t } from "../messages";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** Shown unless there are children, and what the button copies. */
  text?: string;
  tone?: "good" | "bad";
  children?: ComponentChildren;
}

export function Listing({ title, text, tone, children }: Props): JSX.Element {
  const plain = text?.trim() ? visible(text.trimEnd()) : <i class="faint">{t("excerpt-empty")}</i>;
  return (
    <figure class={`listing ${tone ?? ""}`} aria-label={title}>
      <figcaption>
        <span>{title}</span>
        {/* A browser has no clipboard for a page that came over plain HTTP from elsewhere. */}
        {text && isSecureContext && <Copy text={text} title={title} />}
      </figcaption>
      <pre>{children ?? plain}</pre>
    </figure>
  );
}

function Copy({ text, title }: { text: string; title: string }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(""), outcome ? 1500 : 0);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setOutcome(t("page-copied")),
      () => setOutcome(t("page-not-copied")),
    );
  const label = t("page-copy", { what: title });
  return (
    <button
      type="button"
      class="button quiet small"
      aria-label={label}
      title={label}
      onClick={copy}
    >
      <span aria-live="polite">{outcome}</span>
      <Icon name="copy" />
    </button>
  );
}
