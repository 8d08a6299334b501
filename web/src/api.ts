// Calls the server, in the page's language.

import { useCallback, useEffect, useState } from "preact/hooks";
import { locale, t } from "./messages";

export class Refusal extends Error {
  /** 0 if the server did not answer. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function asRefusal(thrown: unknown): Refusal {
  return thrown instanceof Refusal ? thrown : new Refusal(0, t("page-offline"));
}

export async function call<T>(
  method: string,
  route: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<T> {
  try {
    const response = await fetch(`/api${route}${route.includes("?") ? "&" : "?"}lang=${locale()}`, {
      method,
      headers: body === undefined ? {} : { "Content-Type": "application/json" },
      // Half of a surrogate pair is not text, and the server would refuse it.
      body: JSON.stringify(body, (_, value) =>
        typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
      ),
      signal,
    });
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

/** Asks again when the route, the body or the language changes. With a body, it is a POST. */
export function useApi<T>(route: string, body?: unknown): Loading<T> {
  const [answer, setAnswer] = useState<{ data?: T; error?: Refusal }>({});
  const [attempt, setAttempt] = useState(0);
  const json = JSON.stringify(body);
  const language = locale();
  useEffect(() => {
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
