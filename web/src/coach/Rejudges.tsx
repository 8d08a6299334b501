// Judges a problem's submissions again, and shows what would change before anything does.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, useApi, usePolling } from "../api";
import { visible } from "../format";
import { capitalised, t } from "../messages";
import type { Rejudge, RejudgeChange, VerdictAndScore } from "../types";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/controls";
import { Choice, Form, useAction } from "../ui/forms";
import { Alert, Loaded, Note } from "../ui/states";
import type { Scope } from "./scope";

const POLL_MS = 1000;

export function Rejudges({ contest, problems }: Scope): JSX.Element {
  const rejudges = useApi<Rejudge[]>("/class/rejudges");
  const [chosen, choose] = useState<string>();
  const [isApplied, setIsApplied] = useState(false);
  const { fault, run } = useAction(rejudges.reload);
  usePolling(rejudges.reload, rejudges.data?.length ? POLL_MS : undefined);
  const titles = new Map(problems);
  const problem = chosen ?? problems[0]?.[0] ?? "";
  const send = (method: string, route: string, body?: unknown) =>
    run(async () => {
      setIsApplied(false);
      await call(method, `/class/rejudges${route}`, body);
      setIsApplied(route.endsWith("/apply"));
    });
  return (
    <div class="stack">
      <p class="faint">{t("coach-rejudge-about")}</p>
      <Form
        label={t("coach-rejudge")}
        look="fields"
        onSubmit={() => send("POST", "", { problem, contest })}
      >
        <Choice label={t("coach-problem")} value={problem} options={problems} onChange={choose} />
        <Button label={t("coach-rejudge-start")} type="submit" />
      </Form>
      <Alert text={fault} />
      <div role="status">{isApplied && <Note>{t("coach-rejudge-applied")}</Note>}</div>
      <Loaded from={rejudges}>
        {(all) =>
          all
            .filter(({ problem }) => !contest || titles.has(problem))
            .map(({ id, problem, done, total, changes }) => (
              <section key={id} class="group stack tight" aria-label={problem}>
                <h2>{visible(titles.get(problem) ?? problem)}</h2>
                <p class="row">
                  {done < total && <span class="spinner" />}
                  {t("coach-rejudge-progress", { done, total, count: changes.length })}
                </p>
                {changes.length > 0 && <Changes changes={changes} />}
                <div class="row">
                  <Button
                    label={t("coach-rejudge-apply")}
                    look="primary"
                    disabled={done < total}
                    onClick={() => send("POST", `/${id}/apply`)}
                  />
                  <Button label={t("page-discard")} onClick={() => send("DELETE", `/${id}`)} />
                </div>
              </section>
            ))
        }
      </Loaded>
    </div>
  );
}

function Changes({ changes }: { changes: RejudgeChange[] }): JSX.Element {
  const result = ({ verdict, score }: VerdictAndScore) => (
    <>
      <Badge verdict={verdict} /> {score}
    </>
  );
  return (
    <table class="list names">
      <thead>
        <tr>
          <th>{t("page-submission")}</th>
          <th>{t("coach-before")}</th>
          <th>{t("coach-after")}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => (
          <tr key={change.submission}>
            <td>
              <a href={`/history/${change.submission}`}>
                #{change.submission} {visible(change.name)}
              </a>
            </td>
            <td>{result(change.old)}</td>
            <td>
              {change.new
                ? result(change.new)
                : t("coach-rejudge-kept", { cause: capitalised(visible(change.error ?? "")) })}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
