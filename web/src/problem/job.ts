// Starts a job and follows it, across a reload of the page or a restart of the server.

import { useEffect, useRef, useState } from "preact/hooks";
import { asRefusal, call } from "../api";
import { recall, remember } from "../storage";
import type { Job, Order, TestResult } from "../types";

const BREATH_MS = 60;
const RETRY_MS = 1000;

/** What the page must know of a job beyond what the server says. */
interface Started {
  id: string;
  language?: string;
  file: string;
}

export interface Judging {
  started?: Started;
  job?: Job;
  /** Why it was refused, or why it cannot be followed just now. */
  trouble?: string;
  isBusy: boolean;
  start: (order: Order) => void;
  cancel: () => void;
}

function isOver(job: Job): boolean {
  return ["done", "cancelled", "failed"].includes(job.stage);
}

export function useJudging(problem: string): Judging {
  const key = `job/${problem}`;
  const [started, setStarted] = useState<Started | undefined>(
    () => JSON.parse(recall(key, "sessionStorage") ?? "null") ?? undefined,
  );
  const [{ job, trouble }, setSeen] = useState<{ job?: Job; trouble?: string }>({});
  const isSending = useRef(false);

  useEffect(() => {
    if (!started) return;
    const stop = new AbortController();
    const see = (job?: Job, trouble?: string) => {
      setSeen((seen) => ({ job: job ?? seen.job, trouble }));
      if (job && isOver(job)) remember(key, null, "sessionStorage");
    };
    follow(started.id, stop.signal, see).catch((thrown) => {
      remember(key, null, "sessionStorage");
      setStarted(undefined);
      setSeen({ trouble: asRefusal(thrown).message });
    });
    return () => stop.abort();
  }, [started, key]);

  const isBusy = started !== undefined && !(job && isOver(job));
  const start = async (order: Order) => {
    if (isBusy || isSending.current) return;
    isSending.current = true;
    try {
      const job = await call<Job>("POST", "/jobs", order);
      const started = { id: job.id, language: order.language, file: order.file ?? "" };
      remember(key, JSON.stringify(started), "sessionStorage");
      setSeen({ job });
      setStarted(started);
    } catch (thrown) {
      setStarted(undefined);
      setSeen({ trouble: asRefusal(thrown).message });
    }
    isSending.current = false;
  };
  // If the server is away, following the job says so.
  const cancel = () => started && call("POST", `/jobs/${started.id}/cancel`).catch(() => {});
  return { started, job, trouble, isBusy, start, cancel };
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
