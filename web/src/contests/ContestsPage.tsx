import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApi, usePolling } from "../api";
import { date, visible } from "../format";
import { IS_CLASS, isStudent } from "../member";
import { t } from "../messages";
import { navigate, path } from "../router";
import type { ContestList } from "../types";
import { Button } from "../ui/controls";
import { useTitle } from "../ui/hooks";
import { Empty, Loaded } from "../ui/states";
import { Clock } from "./clock";
import { Setup } from "./Setup";
import { sectionTitle } from "./words";

const POLL_MS = 10_000;

export function ContestsPage(): JSX.Element {
  const list = useApi<ContestList>("/contests");
  const [isAdding, setIsAdding] = useState(false);
  usePolling(list.reload, POLL_MS);
  useTitle(sectionTitle());
  const label = IS_CLASS ? t("contest-new") : t("contest-new-alone");
  return (
    <div class="page stack">
      <header class="row spread">
        <h1>{isAdding ? label : sectionTitle()}</h1>
        {isAdding && <Button label={t("page-cancel")} onClick={() => setIsAdding(false)} />}
        {!isAdding && !isStudent() && (
          <Button label={label} look="primary" onClick={() => setIsAdding(true)} />
        )}
      </header>
      <div class="card padded">
        {isAdding ? (
          <Setup onSaved={(id) => navigate(path`/contests/${id}`)} />
        ) : (
          <Loaded from={list}>{(data) => <List {...data} />}</Loaded>
        )}
      </div>
    </div>
  );
}

function List({ contests }: ContestList): JSX.Element {
  if (contests.length === 0) {
    const text = IS_CLASS ? t("contest-none-text") : t("contest-none-alone");
    return <Empty icon="flag" title={t("contest-none")} text={text} />;
  }
  return (
    <ul class="entries">
      {contests.map((contest) => (
        <li key={contest.id} class="row spread">
          <div>
            <a href={path`/contests/${contest.id}`}>
              <strong>{visible(contest.title)}</strong>
            </a>
            <p class="faint">
              {t("contest-rules", { rules: contest.rules })} · {date(contest.start)}
            </p>
          </div>
          <Clock contest={contest} />
        </li>
      ))}
    </ul>
  );
}
