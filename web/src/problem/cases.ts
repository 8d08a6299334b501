// The student's own cases, which the terminal may change at any time.

import { useEffect, useState } from "preact/hooks";
import { asRefusal, call, type Loading, useApi } from "../api";
import { path } from "../router";
import type { OwnCase } from "../types";

const NOT_FOUND = 404;

/** A case as it is typed. A new one has no name, and an empty answer is none. */
export interface Typed {
  name?: string;
  input: string;
  answer: string;
}

export interface OwnCases {
  list: Loading<OwnCase[]>;
  /** Why the last change failed. */
  fault: string;
  /** Says whether it worked. */
  save: (typed: Typed) => Promise<boolean>;
  /** Adds a case with this input, unless there is one. */
  keep: (input: string) => void;
  remove: (name: string) => void;
}

/** A box does not show whether its last line is ended, and a validator insists on it. */
function ended(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

export function useOwnCases(problem: string): OwnCases {
  const route = path`/problems/${problem}/cases`;
  const list = useApi<OwnCase[]>(route);
  const [fault, setFault] = useState("");
  useEffect(() => {
    addEventListener("focus", list.reload);
    return () => removeEventListener("focus", list.reload);
  }, []);

  const change = async (request: Promise<unknown>) => {
    const refusal = await request.then(() => undefined, asRefusal);
    setFault(refusal?.message ?? "");
    list.reload();
    return !refusal;
  };
  const save = ({ name, input, answer }: Typed) => {
    const body = { input: ended(input), answer: answer.trim() ? ended(answer) : null };
    const add = () => call("POST", route, body);
    if (name === undefined) return change(add());
    // If it was removed elsewhere meanwhile, what was typed must still be kept.
    const addIfGone = (thrown: unknown) =>
      asRefusal(thrown).status === NOT_FOUND ? add() : Promise.reject(thrown);
    return change(call("PUT", route + path`/${name}`, body).catch(addIfGone));
  };
  const keep = (input: string) => {
    if (!list.data?.some((known) => known.input === ended(input))) save({ input, answer: "" });
  };
  const remove = (name: string) => change(call("DELETE", route + path`/${name}`));
  return { list, fault, save, keep, remove };
}
