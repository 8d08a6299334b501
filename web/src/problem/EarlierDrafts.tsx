// What the editor held before, to look at and to bring back.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useApi } from "../api";
import { Code } from "../document/syntax";
import { date } from "../format";
import { t } from "../messages";
import { path } from "../router";
import type { EarlierDraft } from "../types";
import { Button } from "../ui/controls";
import { Listing } from "../ui/Listing";
import { Loaded } from "../ui/states";

interface Props {
  problem: string;
  language: string;
  file: string;
  /** With the text to bring back, if one was chosen. */
  onClose: (source?: string) => void;
}

export function EarlierDrafts({ problem, language, file, onClose }: Props): JSX.Element {
  const earlier = useApi<EarlierDraft[]>(path`/problems/${problem}/drafts/${language}/earlier`);
  const [chosen, choose] = useState(0);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const shown = earlier.data?.[chosen];
  const close = () => dialog.current?.close();
  const restore = () => dialog.current?.close("restore");
  return (
    <dialog
      ref={dialog}
      class="earlier card padded"
      aria-label={t("page-earlier")}
      onClose={({ currentTarget }) =>
        onClose(currentTarget.returnValue ? shown?.source : undefined)
      }
    >
      <div class="stack">
        <h2>{t("page-earlier")}</h2>
        <Loaded from={earlier}>
          {(all) =>
            shown ? (
              <div class="earlier-parts">
                <div class="earlier-list">
                  {all.map(({ time, replaced, source }, index) => (
                    <button
                      key={index}
                      type="button"
                      aria-pressed={index === chosen}
                      onClick={() => choose(index)}
                    >
                      {date(new Date(time * 1000).toISOString())}
                      <small>
                        {t("page-earlier-entry", {
                          kind: replaced ? "replaced" : "typed",
                          lines: source.trimEnd().split("\n").length,
                        })}
                      </small>
                    </button>
                  ))}
                </div>
                <Listing title={file} text={shown.source}>
                  <Code code={shown.source} file={file} numbered />
                </Listing>
              </div>
            ) : (
              <p>{t("page-earlier-none")}</p>
            )
          }
        </Loaded>
        <p class="faint">{t("page-earlier-about")}</p>
        <div class="row">
          {shown && <Button label={t("page-earlier-restore")} look="primary" onClick={restore} />}
          <Button label={t("page-dismiss")} onClick={close} />
        </div>
      </div>
    </dialog>
  );
}
