import type { JSX } from "preact";
import { t } from "../messages";
import { useTitle } from "../ui/hooks";
import { Attempts } from "./Attempts";

export function HistoryPage(): JSX.Element {
  useTitle(t("page-history"));
  return (
    <div class="page stack">
      <h1>{t("page-history")}</h1>
      <div class="card padded">
        <Attempts />
      </div>
    </div>
  );
}
