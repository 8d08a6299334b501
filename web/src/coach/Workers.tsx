// The computers that help to judge, and how long the queue is.

import type { JSX } from "preact";
import { call } from "../api";
import { visible } from "../format";
import { capitalised, t } from "../messages";
import type { Backlog, ClassWorkers, WorkerStatus } from "../types";
import { Check } from "../ui/controls";
import { useAction } from "../ui/forms";
import { Alert, Note } from "../ui/states";
import { Wide } from "../ui/Wide";

interface Props {
  status: ClassWorkers | null;
  reload: () => void;
}

export function Workers({ status, reload }: Props): JSX.Element {
  const { fault, run } = useAction(reload);
  if (!status) return <Note>{t("workers-off")}</Note>;
  const { workers, kept_out, address } = status;
  const away = kept_out.filter((name) => workers.every((worker) => worker.name !== name));
  const choice = (name: string) => (
    <Check
      label={t("workers-keep-out", { name: visible(name) })}
      checked={kept_out.includes(name)}
      onChange={(isOut) => run(() => call("PUT", "/class/workers", { name, kept_out: isOut }))}
    />
  );
  return (
    <div class="stack">
      <h2>{t("workers-at", { address })}</h2>
      <p>{queueInWords(status.queue)}</p>
      <Alert text={fault} />
      {workers.length + away.length > 0 && (
        <Wide label={t("workers-title")}>
          <table class="list names">
            <thead>
              <tr>
                <th>{t("workers-name")}</th>
                <th>{t("workers-jobs")}</th>
                <th>{t("workers-speed-title")}</th>
                <th>{t("workers-toolchains")}</th>
                <th>{t("workers-contests")}</th>
              </tr>
            </thead>
            <tbody>
              {workers.map((worker, index) => (
                <tr key={`${worker.name}/${index}`}>
                  <td>{visible(worker.name)}</td>
                  <td>{t("workers-load", { running: worker.running, places: worker.places })}</td>
                  <td>{Math.round(worker.relative_speed * 100)}%</td>
                  <td>{toolchainsInWords(worker)}</td>
                  <td>{choice(worker.name)}</td>
                </tr>
              ))}
              {away.map((name) => (
                <tr key={name}>
                  <td>{visible(name)}</td>
                  <td colSpan={3}>{t("workers-away")}</td>
                  <td>{choice(name)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Wide>
      )}
      {[...new Set(workers.flatMap(remarks))].map((remark) => (
        <p key={remark} class="notice warn written">
          {remark}
        </p>
      ))}
      <p class="faint">{t("workers-keep-out-about")}</p>
    </div>
  );
}

/** For every tab, since the coach must know of it at once. */
export function NoWorkers({ status }: { status: ClassWorkers | null }): JSX.Element | null {
  if (!status?.is_alone) return null;
  return (
    <p class="notice warn">
      {t("workers-alone")} {capitalised(visible(status.fault ?? ""))}
    </p>
  );
}

function queueInWords(queue: Backlog): string {
  const { submissions, rejudges, longest_wait_ms, usual_wait_ms } = queue;
  const inSeconds = (ms: number) => Math.round(ms / 100) / 10;
  const sentences = [t("workers-queue", { submissions, rejudges })];
  if (submissions > 0) {
    sentences.push(t("workers-longest-wait", { seconds: inSeconds(longest_wait_ms) }));
  }
  if (usual_wait_ms !== null) {
    sentences.push(t("workers-usual-wait", { seconds: inSeconds(usual_wait_ms) }));
  }
  return sentences.join(" ");
}

function toolchainsInWords({ toolchains }: WorkerStatus): string {
  return visible(
    toolchains.map(({ name, version }) => `${name} ${version ?? ""}`.trim()).join(", "),
  );
}

function remarks(worker: WorkerStatus): string[] {
  const versions = worker.toolchains.map(
    ({ name, usual_version: usual }) =>
      usual && t("workers-other-version", { language: name, usual }),
  );
  const all = [
    worker.is_slow && t("workers-slow"),
    worker.is_stopping && t("workers-stopping"),
    worker.other_agon && t("workers-other-agon", { version: worker.other_agon }),
    worker.fault && t("workers-last-failure", { cause: worker.fault }),
    ...versions,
  ];
  return all.filter(Boolean).map((remark) => visible(`${worker.name}: ${remark}`));
}
