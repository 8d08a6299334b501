// Calls the server, in the page's language.

import { useCallback, useEffect, useState } from "preact/hooks";
import { IS_CLASS, member } from "./member";
import { locale, t } from "./messages";

const NOT_SIGNED_IN = 401;

export class Refusal extends Error {
  /** 0 if the server did not answer. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function asRefusal(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  return new Refusal(0, IS_CLASS ? t("account-offline") : t("page-offline"));
}

export async function call<T>(
  method: string,
  route: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<T> {
  const headers = new Headers(body === undefined ? {} : { "Content-Type": "application/json" });
  // Another tab may have signed in as somebody else.
  if (member()) headers.set("Agon-User", String(member()?.id));
  try {
    const response = await fetch(`/api${route}${route.includes("?") ? "&" : "?"}lang=${locale()}`, {
      method,
      headers,
      // Half of a surrogate pair is not text, and the server would refuse it.
      body: JSON.stringify(body, (_, value) =>
        typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
      ),
      signal,
    });
    // What was typed is in the browser's storage, and is sent after the next sign-in.
    if (response.status === NOT_SIGNED_IN && member()) location.reload();
    const document = await response.json();
    if (!response.ok) throw new Refusal(response.status, document.error);
    return document;
  } catch (thrown) {
    throw asRefusal(thrown);
  }
}

export interface Loading<T> {
  /** Stays while a newer one loads. */
  data?: T;
  error?: Refusal;
  reload: () => void;
}

/**
 * Asks again when the route, the body or the language changes. With a body, it is a POST. With no
 * route, it asks nothing.
 */
export function useApi<T>(route: string | null, body?: unknown): Loading<T> {
  const [answer, setAnswer] = useState<{ data?: T; error?: Refusal }>({});
  const [attempt, setAttempt] = useState(0);
  const json = JSON.stringify(body);
  const language = locale();
  useEffect(() => {
    if (route === null) return;
    let isWanted = true;
    call<T>(json ? "POST" : "GET", route, json && JSON.parse(json)).then(
      (data) => isWanted && setAnswer({ data }),
      (error) => isWanted && setAnswer(({ data }) => ({ data, error: asRefusal(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, [route, json, language, attempt]);
  return { ...answer, reload: useCallback(() => setAttempt((count) => count + 1), []) };
}

/** Calls `reload` this often while the tab is in sight, and when it comes back into sight. */
export function usePolling(reload: () => void, ms: number | undefined): void {
  useEffect(() => {
    if (ms === undefined) return;
    const poll = () => document.hidden || reload();
    const timer = setInterval(poll, ms);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [reload, ms]);
}
