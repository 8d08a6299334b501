// Says when the editor's draft is not the one that the student may expect.

import type { JSX } from "preact";
import { t } from "../messages";
import { Button } from "../ui/controls";
import { Alert } from "../ui/states";
import type { Drafts } from "./drafts";

interface Props {
  drafts: Drafts;
  language: string;
  showEarlier: () => void;
}

export function DraftNews({ drafts, language, showEarlier }: Props): JSX.Element {
  const kind = drafts.news.get(language);
  return (
    <>
      <Alert text={drafts.unread && t("page-drafts-unread", { cause: drafts.unread })} />
      {kind && (
        <div class={`notice row draft-news ${kind === "stale" ? "warn" : ""}`} role="alert">
          <span>{t("page-draft-news", { kind })}</span>
          {kind === "stale" && (
            <Button label={t("page-earlier")} look="small" onClick={showEarlier} />
          )}
          <Button
            label={t("page-dismiss")}
            look="small"
            onClick={() => drafts.dismissNews(language)}
          />
        </div>
      )}
    </>
  );
}
