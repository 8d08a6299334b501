import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, useApi, usePolling } from "../api";
import { spreadsheet } from "../coach/downloads";
import { visible } from "../format";
import { isCoach, member } from "../member";
import { locale, t } from "../messages";
import { path } from "../router";
import type { Contest, ContestRules, Scoreboard, ScoreCell, ScoreRow } from "../types";
import { Button, Check } from "../ui/controls";
import { useAction } from "../ui/forms";
import { Alert, Loaded, Note } from "../ui/states";
import { Wide } from "../ui/Wide";

const POLL_MS = 5000;

interface Props {
  contest: Contest;
  reload: () => void;
}

export function ScoreboardTab({ contest, reload }: Props): JSX.Element {
  const route = path`/contests/${contest.id}`;
  const [isPublic, setIsPublic] = useState(false);
  const board = useApi<Scoreboard>(`${route}/scoreboard?public=${isPublic}`);
  usePolling(board.reload, POLL_MS);
  const { fault, run } = useAction(() => {
    reload();
    board.reload();
  });
  return (
    <div class="stack">
      {isCoach() && (
        <div class="row">
          {contest.is_unrevealed && contest.phase === "over" && (
            <Button
              label={t("contest-reveal")}
              look="primary"
              onClick={() => run(() => call("POST", `${route}/reveal`))}
            />
          )}
          <Button
            label="CSV"
            icon="download"
            {...spreadsheet(`${route}/scoreboard.csv`, contest.id)}
          />
          <Button
            label={t("contest-event-feed")}
            icon="download"
            href={`/api${route}/event-feed?lang=${locale()}`}
            download="event-feed.ndjson"
          />
          {contest.is_unrevealed && contest.form?.freeze && (
            <Check label={t("contest-as-students")} checked={isPublic} onChange={setIsPublic} />
          )}
        </div>
      )}
      <Alert text={fault} />
      <Loaded from={board}>
        {(data) => (
          <>
            {data.frozen && <Note>{t("contest-frozen")}</Note>}
            <Table board={data} contest={contest} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Table({ board, contest }: { board: Scoreboard; contest: Contest }): JSX.Element {
  const { rules, labels, rows } = board;
  const cellOf = (row: ScoreRow, cell: ScoreCell, position: number) => {
    const view = <CellView cell={cell} rules={rules} most={contest.tasks[position]?.max_score} />;
    const search = path`student=${row.username}&problem=${contest.problems[position] ?? ""}`;
    const isLink = isCoach() && cell.attempts + cell.pending > 0;
    return isLink ? <a href={`${location.pathname}?tab=submissions&${search}`}>{view}</a> : view;
  };
  return (
    <Wide label={t("contest-scoreboard")}>
      <thead>
        <tr>
          <th class="right">{t("contest-rank")}</th>
          <th>{t("coach-student")}</th>
          <th class="right">{rules === "icpc" ? t("contest-solved") : t("page-points")}</th>
          {rules === "icpc" && <th class="right">{t("contest-penalty")}</th>}
          {rules === "homework" && <th class="right">{t("contest-with-late")}</th>}
          {labels.map((label, position) => (
            <th key={label} class="middle" title={contest.tasks[position]?.title ?? undefined}>
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={`${row.username}/${row.virtual}`}
            class={row.username === member()?.username ? "own" : undefined}
          >
            <td class="right">{row.rank}</td>
            <th scope="row">
              {visible(row.name)}
              {row.virtual && <small class="faint"> {t("contest-virtual-row")}</small>}
            </th>
            <td class="right">
              <strong>{row.score}</strong>
            </td>
            {rules !== "ioi" && <td class="right">{row.penalty ?? row.late_score}</td>}
            {row.cells.map((cell, position) => (
              <td key={position} class="middle">
                {cellOf(row, cell, position)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Wide>
  );
}

interface CellProps {
  cell: ScoreCell;
  rules: ContestRules;
  most?: number | null;
  showsMost?: boolean;
}

export function CellView({ cell, rules, most, showsMost }: CellProps): JSX.Element {
  const { score, attempts, pending, minute, late_score } = cell;
  if (attempts + pending === 0) return <span class="faint">–</span>;
  const isFull = rules === "icpc" ? minute !== undefined : score > 0 && score === most;
  const tone = isFull ? "good" : pending > 0 ? "neutral" : score > 0 || late_score ? "warn" : "bad";
  const points = showsMost && most ? `${score}/${most}` : String(score);
  const solved = minute === undefined ? "✗" : `${minute}′`;
  const notes = [
    rules === "icpc" && attempts > 0 && t("contest-tries", { count: attempts }),
    pending > 0 && t("contest-pending", { count: pending }),
    late_score !== undefined && t("contest-late", { score: late_score }),
  ];
  return (
    <span class={`result ${tone}`}>
      <strong>{attempts === 0 ? "?" : rules === "icpc" ? solved : points}</strong>
      {notes.map((note) => note && <small key={note}>{note}</small>)}
    </span>
  );
}
