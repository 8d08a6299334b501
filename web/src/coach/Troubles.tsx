// What keeps the judge from working, and the submissions that it could not judge.

import type { JSX } from "preact";
import { call, useApi, usePolling } from "../api";
import { visible } from "../format";
import { capitalised, t } from "../messages";
import { path } from "../router";
import type { ClassStatus } from "../types";
import { Button } from "../ui/controls";
import { useAction } from "../ui/forms";
import { Alert } from "../ui/states";
import { NoWorkers } from "./Workers";

const POLL_MS = 5000;

export function Troubles(): JSX.Element | null {
  const { data: status, reload } = useApi<ClassStatus>("/class");
  usePolling(reload, POLL_MS);
  const { fault, run } = useAction(reload);
  if (!status) return null;
  const discard = (job: string) =>
    confirm(t("coach-discard-sure")) && run(() => call("DELETE", path`/jobs/${job}`));
  return (
    <>
      <NoWorkers status={status.workers} />
      {status.faults.map((text) => (
        <Alert key={text} text={text} />
      ))}
      {status.failed.length > 0 && (
        <section class="card padded stack" aria-label={t("coach-failed")}>
          <header class="row spread">
            <h2>{t("coach-failed")}</h2>
            <Button
              label={t("coach-retry")}
              look="primary"
              onClick={() => run(() => call("POST", "/class/retry"))}
            />
          </header>
          <Alert text={fault} />
          <ul class="entries">
            {status.failed.map(({ job, name, problem, error }) => (
              <li key={job} class="row spread">
                <div class="grows">
                  <strong>{visible(`${name} · ${problem}`)}</strong>
                  <p class="written">{capitalised(visible(error))}</p>
                </div>
                <Button label={t("page-discard")} look="small" onClick={() => discard(job)} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
