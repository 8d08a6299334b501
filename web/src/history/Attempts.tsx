// Past submissions, of one problem or of all, below those that have no verdict.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, useApi } from "../api";
import { titleOf } from "../course/steps";
import { date, visible } from "../format";
import { isStudent } from "../member";
import { capitalised, t } from "../messages";
import { path, useKept, visitId } from "../router";
import { entryInWords } from "../score";
import type { Entry, Overview, Unjudged } from "../types";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/controls";
import { Alert, Empty, Loaded } from "../ui/states";

const PAGE = 50;
const REFRESH_MS = 1000;

export function Attempts({ problem }: { problem?: string }): JSX.Element {
  const [trail, turnTo] = useKept<number[]>("trail", []);
  // Each page loads afresh, so that one that fails is never mistaken for the one before it.
  return <Page key={`${visitId()}/${trail}`} problem={problem} trail={trail} turnTo={turnTo} />;
}

interface PageProps {
  problem?: string;
  /** The number that each earlier page ended at. */
  trail: number[];
  turnTo: (trail: number[]) => void;
}

function Page({ problem, trail, turnTo }: PageProps): JSX.Element {
  const filters = [
    problem && path`&problem=${problem}`,
    trail.length > 0 && `&before=${trail.at(-1)}`,
  ];
  const entries = useApi<Entry[]>(
    `/submissions?limit=${PAGE + 1}${filters.filter(Boolean).join("")}`,
  );
  const tickets = useApi<Unjudged[]>("/jobs");
  const overview = useApi<Overview>("/course").data;
  const unjudged = (tickets.data ?? []).filter((ticket) => !problem || ticket.problem === problem);
  const waiting = unjudged.filter(({ stage }) => stage === "queued").length;
  useEffect(() => {
    if (waiting === 0) return;
    const timer = setInterval(tickets.reload, REFRESH_MS);
    return () => {
      clearInterval(timer);
      entries.reload();
    };
  }, [waiting]);
  return (
    <Loaded from={entries}>
      {(found) => (
        <div class="stack">
          {unjudged.toReversed().map((ticket) => (
            <Ticket
              key={ticket.id}
              ticket={ticket}
              title={titleOf(overview, ticket.problem)}
              reload={tickets.reload}
            />
          ))}
          {found.length + unjudged.length === 0 && (
            <Empty icon="clock" title={t("page-no-attempts")} text={t("page-no-attempts-text")}>
              {!problem && <Button label={t("page-to-course")} look="primary" href="/" />}
            </Empty>
          )}
          {found.length > 0 && (
            <Table entries={found.slice(0, PAGE)} overview={overview} namesProblems={!problem} />
          )}
          {found.some((entry) => entry.outdated) && <p class="faint">? {t("score-outdated")}</p>}
          {(trail.length > 0 || found.length > PAGE) && (
            <div class="row">
              <Button
                label={t("page-newer")}
                disabled={trail.length === 0}
                onClick={() => turnTo(trail.slice(0, -1))}
              />
              <Button
                label={t("page-older")}
                disabled={found.length <= PAGE}
                onClick={() => turnTo([...trail, found[PAGE - 1]?.id ?? 0])}
              />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}

interface TableProps {
  entries: Entry[];
  overview?: Overview;
  namesProblems: boolean;
}

function Table({ entries, overview, namesProblems }: TableProps): JSX.Element {
  return (
    <table class="list attempts">
      <thead>
        <tr>
          <th>{t("page-submission")}</th>
          <th>{t("page-verdict")}</th>
          <th class="right">{t("page-points")}</th>
          {namesProblems && <th class="optional">{t("page-file")}</th>}
          <th class="optional right">{t("page-when")}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.id}>
            <td>
              <a href={`/history/${entry.id}`}>
                <span class="faint number">#{entry.id}</span>{" "}
                {namesProblems ? titleOf(overview, entry.problem) : visible(entry.file)}
              </a>
            </td>
            <td>
              <Badge verdict={entry.verdict} />
            </td>
            <td class="right" title={entry.counts ? undefined : t("history-uncounted")}>
              {entryInWords(entry)}
            </td>
            {namesProblems && <td class="optional faint">{visible(entry.file)}</td>}
            <td class="optional right faint">{date(entry.time)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface TicketProps {
  ticket: Unjudged;
  title: string;
  reload: () => void;
}

function Ticket({ ticket, title, reload }: TicketProps): JSX.Element {
  const { id, problem, stage, error, time } = ticket;
  const [fault, setFault] = useState("");
  const isWaiting = stage === "queued";
  const dismiss = () =>
    call(isWaiting ? "POST" : "DELETE", isWaiting ? `/jobs/${id}/cancel` : `/jobs/${id}`).then(
      reload,
      (error) => setFault(error.message),
    );
  return (
    <div class="ticket row">
      {isWaiting && <span class="spinner" />}
      <div>
        <strong>{title}</strong> · {isWaiting ? t("page-being-judged") : t("page-stage", { stage })}
        <small>{error ? capitalised(visible(error)) : date(time)}</small>
        <Alert text={fault} />
      </div>
      {!isWaiting && (
        <Button
          label={t("page-open-in-editor")}
          look="small"
          href={path`/problems/${problem}?job=${id}`}
        />
      )}
      {!(ticket.contest && isStudent()) && (
        <Button
          label={isWaiting ? t("page-cancel") : t("page-discard")}
          look="small"
          onClick={dismiss}
        />
      )}
    </div>
  );
}
