// Hints, one at a time, and the editorial.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, useApi } from "../api";
import { topicName } from "../course/steps";
import { Document } from "../document/Document";
import { Code } from "../document/syntax";
import { t } from "../messages";
import { path } from "../router";
import type { EditorialPage, HintsPage } from "../types";
import { Button } from "../ui/controls";
import { Listing } from "../ui/Listing";
import { Alert, Empty, Loaded } from "../ui/states";

export function Hints({ problem }: { problem: string }): JSX.Element {
  const owner = path`/problems/${problem}`;
  const hints = useApi<HintsPage>(`${owner}/hints`);
  const [fault, setFault] = useState("");
  // Until the hint that was asked for has come, so that a double click spends only one.
  const [asked, setAsked] = useState(0);
  const take = (number: number) => {
    if (number === asked) return;
    setAsked(number);
    setFault("");
    call("POST", `${owner}/hints`).then(hints.reload, (error) => {
      setFault(error.message);
      setAsked(0);
    });
  };
  return (
    <Loaded from={hints}>
      {({ trees, total }) => {
        if (total === 0) return <Empty icon="bulb" title={t("page-no-hints")} />;
        const number = trees.length + 1;
        return (
          <div class="stack hints">
            {trees.length === 0 && (
              <Empty icon="bulb" title={t("page-stuck")} text={t("page-hints-about", { total })} />
            )}
            <div class="stack" aria-live="polite">
              {trees.map((tree, index) => (
                <section key={index} class="hint">
                  <small>{t("hint-heading", { number: index + 1, total })}</small>
                  <Document tree={tree} owner={owner} />
                </section>
              ))}
            </div>
            {number <= total ? (
              <Button
                label={t("page-show-hint", { number, total })}
                icon="bulb"
                onClick={({ detail }) => detail < 2 && take(number)}
              />
            ) : (
              <p class="faint">{t("page-last-hint")}</p>
            )}
            <Alert text={fault} />
          </div>
        );
      }}
    </Loaded>
  );
}

export function Editorial({ problem }: { problem: string }): JSX.Element {
  const owner = path`/problems/${problem}`;
  const [reveal, setReveal] = useState(false);
  const editorial = useApi<EditorialPage>(`${owner}/editorial?reveal=${reveal}`);
  return (
    <Loaded from={editorial}>
      {({ exists, open, tree, reference, solutions, topics }) => {
        if (!exists) return <Empty icon="book" title={t("page-no-editorial")} />;
        if (!open) {
          return (
            <Empty
              icon="lock"
              title={t("page-editorial-closed")}
              text={t("page-editorial-closed-text")}
            >
              <Button
                label={t("page-reveal")}
                onClick={() => (reveal ? editorial.reload() : setReveal(true))}
              />
              <Alert text={editorial.error?.message} />
            </Empty>
          );
        }
        return (
          <div class="stack whole">
            {tree && <Document tree={tree} owner={owner} />}
            {topics.length > 0 && (
              <p class="faint">
                {t("editorial-topics", { topics: topics.map(topicName).join(", ") })}
              </p>
            )}
            {solutions.map(({ file, source }) => (
              <Listing key={file} title={t("editorial-solution", { file })} text={source}>
                <Code code={source} file={file} numbered />
              </Listing>
            ))}
            {reference && solutions.length === 0 && (
              <Listing
                title={t("editorial-reference", { file: reference.file })}
                text={reference.source}
              >
                <Code code={reference.source} file={reference.file} numbered />
              </Listing>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
