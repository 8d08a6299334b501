// Starts a job and follows it, across a reload of the page or a restart of the server.

import { useEffect, useRef, useState } from "preact/hooks";
import { asRefusal, call, type Refusal } from "../api";
import { t } from "../messages";
import { recallJson, rememberInTab, useTabState } from "../storage";
import type { Job, Order, Problem, TestResult } from "../types";

const BREATH_MS = 60;
const RETRY_MS = 1000;
const NOT_FOUND = 404;

/** What the page must know of a job beyond what the server says. */
interface Started {
  id: string;
  language?: string;
  file: string;
}

/** The latest job of one lane. */
export interface Followed {
  started?: Started;
  /** As it was sent. After a reload, only if the browser had room for it. */
  order?: Order;
  job?: Job;
  /** Why it was refused, or why it cannot be followed just now. */
  trouble?: string;
  /** Whether there is anything to show of it. */
  exists: boolean;
  isSending: boolean;
  isBusy: boolean;
  start: (order: Order) => void;
  cancel: () => void;
}

function isOver(job: Job): boolean {
  return ["done", "cancelled", "failed"].includes(job.stage);
}

export function useJob(problem: Problem, lane: "submission" | "quick"): Followed {
  const key = (part: string) => `${lane}-${part}/${problem.id}`;
  const [started, setStarted] = useTabState<Started | undefined>(key("job"), undefined);
  const [order, setOrder] = useTabState<Order | undefined>(key("order"), undefined);
  const [{ job, trouble }, setSeen] = useState<{ job?: Job; trouble?: string }>({});
  const [sending, setSending] = useState<{ refusal?: Refusal }>();
  const awaited = useRef<string>(undefined);
  const following = useRef<AbortController>(undefined);

  useEffect(() => {
    if (!started) return;
    const stop = new AbortController();
    following.current = stop;
    const see = (job?: Job, trouble?: string) => {
      setSeen((seen) => ({ job: job ?? seen.job, trouble }));
      // The record has a submission's report, but a server forgets the other jobs.
      if (job && isOver(job)) {
        rememberInTab(key("result"), lane === "quick" ? job : { ...job, report: null });
      }
    };
    follow(started.id, stop.signal, see).catch((thrown) => {
      const { status, message } = asRefusal(thrown);
      const kept = recallJson<Job>(key("result"), "sessionStorage");
      const wasOver = status === NOT_FOUND && kept?.id === started.id;
      // An exam may have begun since, and it hides what was shown before.
      if (wasOver && kept.report && !problem.exam) return setSeen({ job: kept });
      setStarted(undefined);
      setSeen(wasOver ? {} : { trouble: message });
    });
    return () => stop.abort();
  }, [started?.id]);

  const isBusy = started !== undefined && !(job && isOver(job));
  // If the server is away, following the job says so.
  const cancel = () => started && call("POST", `/jobs/${started.id}/cancel`).catch(() => {});
  const start = async (next: Order) => {
    const json = JSON.stringify(next);
    // A second press shows the job that is under way. Only a submission outlives its server.
    const isUnderWay = isBusy && (lane === "submission" || !trouble);
    if (awaited.current === json) return;
    if (isUnderWay && !awaited.current && JSON.stringify(order) === json) {
      return setSending(undefined);
    }
    if (isBusy && lane === "quick") cancel();
    awaited.current = json;
    setSending({});
    try {
      const job = await call<Job>("POST", "/jobs", next);
      if (awaited.current !== json) return;
      following.current?.abort();
      setStarted({ id: job.id, language: next.language, file: next.file ?? "" });
      setOrder(next);
      setSeen({ job });
      setSending(undefined);
    } catch (thrown) {
      if (awaited.current !== json) return;
      setSending({ refusal: asRefusal(thrown) });
    }
    awaited.current = undefined;
  };
  if (sending) {
    const { refusal } = sending;
    const trouble = refusal && (refusal.status === 0 ? t("page-not-sent") : refusal.message);
    return { trouble, exists: true, isSending: !refusal, isBusy: !refusal, start, cancel };
  }
  const exists = Boolean(started || trouble);
  return { started, order, job, trouble, exists, isSending: false, isBusy, start, cancel };
}

async function follow(
  id: string,
  signal: AbortSignal,
  see: (job?: Job, trouble?: string) => void,
): Promise<void> {
  let revision: number | undefined;
  let tests: TestResult[] = [];
  while (!signal.aborted) {
    let pause = RETRY_MS;
    try {
      const since = revision === undefined ? "" : `&revision=${revision}`;
      const job = await call<Job>(
        "GET",
        `/jobs/${id}?skip=${tests.length}${since}`,
        undefined,
        signal,
      );
      if (signal.aborted) return;
      tests = job.stage === "running" ? [...tests, ...job.tests].slice(0, job.done) : [];
      see({ ...job, tests });
      if (isOver(job)) return;
      if (job.revision !== revision) pause = BREATH_MS;
      revision = job.revision;
    } catch (thrown) {
      if (signal.aborted) return;
      if (asRefusal(thrown).status !== 0) throw thrown;
      revision = undefined;
      tests = [];
      see(undefined, asRefusal(thrown).message);
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
