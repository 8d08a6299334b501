// Every student's best score on every problem that anyone has tried.

import type { JSX } from "preact";
import { useApi, usePolling } from "../api";
import { visible } from "../format";
import { t } from "../messages";
import { path } from "../router";
import type { Grid, GridCell } from "../types";
import { Button } from "../ui/controls";
import { Empty, Loaded } from "../ui/states";
import { Wide } from "../ui/Wide";
import { spreadsheet } from "./downloads";

const POLL_MS = 15_000;

export function GridTab(): JSX.Element {
  const grid = useApi<Grid>("/class/grid");
  usePolling(grid.reload, POLL_MS);
  return <Loaded from={grid}>{(data) => <Table {...data} />}</Loaded>;
}

function Table({ problems, rows }: Grid): JSX.Element {
  if (problems.length === 0) return <Empty icon="clock" title={t("page-no-attempts")} />;
  return (
    <div class="stack">
      <div class="row">
        <Button label="CSV" icon="download" {...spreadsheet("/class/grid.csv", "class")} />
      </div>
      <Wide label={t("coach-grid")}>
        <thead>
          <tr>
            <th>{t("coach-student")}</th>
            {problems.map(({ id, title }) => (
              <th key={id} class="middle">
                {visible(title)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ username, name, cells }) => (
            <tr key={username}>
              <th scope="row">{visible(name)}</th>
              {problems.map(({ id }, position) => {
                const cell = cells[position];
                return (
                  <td key={id} class="middle">
                    {cell ? (
                      <a href={path`/class?tab=submissions&student=${username}&problem=${id}`}>
                        <Result {...cell} />
                      </a>
                    ) : (
                      <span class="faint">–</span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Wide>
      {rows.some(({ cells }) => cells.some((cell) => cell?.outdated)) && (
        <p class="faint">? {t("coach-outdated")}</p>
      )}
    </div>
  );
}

function Result({ best_score, solved, outdated, submissions, hints_seen }: GridCell): JSX.Element {
  return (
    <span class={`result ${solved ? "good" : best_score ? "warn" : "bad"}`}>
      <strong>
        {best_score ?? "JE"}
        {outdated && "?"}
      </strong>
      <small>{t("contest-tries", { count: submissions })}</small>
      {hints_seen > 0 && <small>{t("coach-hints", { count: hints_seen })}</small>}
    </span>
  );
}
