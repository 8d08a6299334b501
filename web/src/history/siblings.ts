// A submission's sender, and their other submissions to the same problem.

import { useApi } from "../api";
import { isCoach } from "../member";
import { path } from "../router";
import type { Account, ClassEntry, Entry } from "../types";

/** The sender is known only to a coach. Everyone else reads their own. */
export function useSiblings({ id, problem }: Entry): [Entry[], Account | undefined] {
  const found = useApi<ClassEntry[]>(isCoach() ? `/class/submissions?before=${id + 1}` : null);
  const student = found.data?.[0]?.student ?? undefined;
  const route = isCoach()
    ? student && path`/class/submissions?student=${student.username}&problem=${problem}`
    : path`/submissions?problem=${problem}&limit=200`;
  const all = useApi<Entry[]>(route ?? null).data ?? [];
  return [all.filter((entry) => entry.id !== id), student];
}
