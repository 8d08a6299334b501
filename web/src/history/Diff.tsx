// What changed between two submissions.

import type { JSX } from "preact";
import { useApi } from "../api";
import { visible } from "../format";
import { t } from "../messages";
import type { Comparison } from "../types";
import { Listing } from "../ui/Listing";
import { Loaded, Note } from "../ui/states";

export function Diff({ from, to }: { from: number; to: number }): JSX.Element {
  const changes = useApi<Comparison>(`/submissions/${to}/diff/${from}`);
  return (
    <Loaded from={changes}>
      {({ diff }) =>
        diff ? (
          <Listing title={`#${from} → #${to}`} text={diff}>
            <code class="lines">{lines(diff)}</code>
          </Listing>
        ) : (
          <Note>{t("history-same", { old: String(from), new: String(to) })}</Note>
        )
      }
    </Loaded>
  );
}

/** A unified diff, numbered as the newer source is. */
function lines(diff: string): (JSX.Element | null)[] {
  let number = 0;
  const body = diff
    .split("\n")
    .slice(2, -1)
    .filter((line) => !line.startsWith("\\"));
  return body.map((line, index) => {
    const start = /^@@ -\S+ \+(\d+)/.exec(line)?.[1];
    if (start) number = Number(start);
    if (start === "1") return null;
    const kind = start ? "hunk" : { "+": "added", "-": "removed" }[line.charAt(0)];
    return (
      <span
        key={index}
        class={`line ${kind ?? ""}`}
        data-number={start || kind === "removed" ? "" : number++}
      >
        {start ? "⋯" : `${line.charAt(0)} ${visible(line.slice(1))}`}
        {"\n"}
      </span>
    );
  });
}
