// A problem's latest submission and its latest quick job, which may run side by side.

import { useState } from "preact/hooks";
import { useTabState } from "../storage";
import type { Order, Problem } from "../types";
import { type Followed, useJob } from "./job";

export interface Judging {
  shown: Followed;
  submission: Followed;
  /** Whether a quick job took the screen while the submission was being judged. */
  hidesSubmission: boolean;
  /** How often something was started. Each time needs an answer on the screen. */
  presses: number;
  start: (order: Order) => void;
  showSubmission: () => void;
}

type View = "submission" | "quick" | "quick-over-submission";

export function useJudging(problem: Problem): Judging {
  const submission = useJob(problem, "submission");
  const quick = useJob(problem, "quick");
  const [view, setView] = useTabState<View>(`view/${problem.id}`, "submission");
  const [presses, setPresses] = useState(0);
  const start = (order: Order) => {
    setPresses((count) => count + 1);
    if (order.kind === "submit") {
      setView("submission");
      submission.start(order);
    } else {
      setView(submission.isBusy ? "quick-over-submission" : "quick");
      quick.start(order);
    }
  };
  return {
    shown: view === "submission" ? submission : quick,
    submission,
    hidesSubmission: view === "quick-over-submission" && submission.exists,
    presses,
    start,
    showSubmission: () => setView("submission"),
  };
}
