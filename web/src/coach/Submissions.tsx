// The students' submissions, newest first. Its filters are in the address, so a link can set them.

import type { JSX } from "preact";
import { useApi, usePolling } from "../api";
import { date, visible } from "../format";
import { t } from "../messages";
import { navigate, query } from "../router";
import { entryInWords } from "../score";
import type { ClassEntry, ClassStatus } from "../types";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/controls";
import { Choice } from "../ui/forms";
import { Empty, Loaded } from "../ui/states";
import { type Scope, withQuery } from "./scope";

/** As many as the server gives at once. */
const PAGE = 100;
const POLL_MS = 5000;

export function Submissions({ contest, problems }: Scope): JSX.Element {
  const [student = "", problem = "", before] = ["student", "problem", "before"].map(
    (name) => query(name) ?? undefined,
  );
  const entries = useApi<ClassEntry[]>(
    withQuery("/class/submissions", { contest, student, problem, before }),
  );
  usePolling(entries.reload, POLL_MS);
  const accounts = useApi<ClassStatus>("/class").data?.accounts ?? [];
  const students = accounts.map(({ username, name }): [string, string] => [
    username,
    visible(name),
  ]);
  const address = (changed: Record<string, string>) =>
    withQuery(location.pathname, { tab: "submissions", student, problem, ...changed });
  const any: [string, string] = ["", t("coach-any")];
  return (
    <div class="stack">
      <div class="fields">
        <Choice
          label={t("coach-student")}
          value={student}
          options={[any, ...students]}
          onChange={(student) => navigate(address({ student }), "replace")}
        />
        <Choice
          label={t("coach-problem")}
          value={problem}
          options={[any, ...problems]}
          onChange={(problem) => navigate(address({ problem }), "replace")}
        />
      </div>
      <Loaded from={entries}>
        {(found) => (
          <>
            <Table entries={found} titles={new Map(problems)} />
            <div class="row">
              {before && <Button label={t("coach-newest")} href={address({})} />}
              {found.length === PAGE && (
                <Button
                  label={t("page-older")}
                  href={address({ before: String(found.at(-1)?.id) })}
                />
              )}
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}

function Table(props: { entries: ClassEntry[]; titles: Map<string, string> }): JSX.Element {
  if (props.entries.length === 0) return <Empty icon="clock" title={t("page-no-attempts")} />;
  return (
    <table class="list names">
      <thead>
        <tr>
          <th>{t("page-submission")}</th>
          <th>{t("coach-problem")}</th>
          <th>{t("page-verdict")}</th>
          <th class="right optional">{t("page-points")}</th>
          <th class="right optional">{t("page-when")}</th>
        </tr>
      </thead>
      <tbody>
        {props.entries.map((entry) => (
          <tr key={entry.id}>
            <td>
              <a href={`/history/${entry.id}`}>
                #{entry.id} {visible(entry.student?.name ?? "")}
              </a>
            </td>
            <td>{visible(props.titles.get(entry.problem) ?? entry.problem)}</td>
            <td>
              <Badge verdict={entry.verdict} />
            </td>
            <td class="right optional">{entryInWords(entry)}</td>
            <td class="right optional faint">{date(entry.time)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
