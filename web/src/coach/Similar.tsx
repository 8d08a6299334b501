// Sources that are alike, side by side.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "../api";
import { visible } from "../format";
import { t } from "../messages";
import type { SimilarPair, SimilarSource } from "../types";
import { Choice } from "../ui/forms";
import { Listing } from "../ui/Listing";
import { Empty, Loaded } from "../ui/states";
import { type Scope, withQuery } from "./scope";

export function Similar({ contest, problems }: Scope): JSX.Element {
  const [chosen, choose] = useState<string>();
  const problem = chosen ?? problems[0]?.[0];
  return (
    <div class="stack">
      <div class="fields">
        <Choice
          label={t("coach-problem")}
          value={problem ?? ""}
          options={problems}
          onChange={choose}
        />
      </div>
      <p class="faint">{t("coach-similar-about")}</p>
      {problem && <Pairs key={problem} route={withQuery("/class/similar", { contest, problem })} />}
    </div>
  );
}

function Pairs({ route }: { route: string }): JSX.Element {
  return (
    <Loaded from={useApi<SimilarPair[]>(route)}>
      {(pairs) => (
        <>
          {pairs.length === 0 && <Empty icon="check" title={t("coach-none-similar")} />}
          {pairs.map(({ percent, sources }, position) => (
            <details key={position} open={position === 0}>
              <summary>
                {visible(sources.map(({ name }) => name).join(" · "))} <strong>{percent}%</strong>
              </summary>
              <div class="halves">
                {sources.map((source) => (
                  <Source key={source.submission} {...source} />
                ))}
              </div>
            </details>
          ))}
        </>
      )}
    </Loaded>
  );
}

function Source({ name, submission, text, lines }: SimilarSource): JSX.Element {
  const shared = new Set(lines);
  return (
    <div class="stack tight">
      <Listing title={visible(name)} text={text}>
        <code class="lines">
          {text
            .trimEnd()
            .split("\n")
            .map((line, index) => (
              <span
                key={index}
                class={shared.has(index) ? "line pointed" : "line"}
                data-number={index + 1}
              >
                {`${visible(line.trimEnd())}\n`}
              </span>
            ))}
        </code>
      </Listing>
      <a href={`/history/${submission}`}>{t("history-title", { id: String(submission) })}</a>
    </div>
  );
}
