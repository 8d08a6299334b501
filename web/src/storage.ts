// The browser's own storage, which may be full or turned off: the page works without it.

import { useState } from "preact/hooks";
import { member } from "./member";

const SHARED_KEYS = ["locale", "theme"];

type Area = "localStorage" | "sessionStorage";

/** A school's computer is shared, so each member of a class has keys of their own. */
function prefixOf(key: string): string {
  const account = SHARED_KEYS.includes(key) ? undefined : member();
  return account ? `agon/1/@${account.id}/${account.username}/` : "agon/1/";
}

export function recall(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(prefixOf(key) + key);
  } catch {
    return null;
  }
}

/** Null forgets it. Says whether it worked. */
export function remember(key: string, value: string | null, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(prefixOf(key) + key);
    else window[area].setItem(prefixOf(key) + key, value);
    return true;
  } catch {
    return false;
  }
}

export function recallJson<T>(key: string, area: Area = "localStorage"): T | undefined {
  try {
    return JSON.parse(recall(key, area) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** If there is no room for it, the value before it is forgotten too. */
export function rememberInTab(key: string, value: unknown): boolean {
  remember(key, null, "sessionStorage");
  return value === undefined || remember(key, JSON.stringify(value), "sessionStorage");
}

/** Those in localStorage. */
export function keysFrom(start: string): string[] {
  try {
    const prefix = prefixOf(start);
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + start));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** State that outlasts a reload of this tab, and Back. The key must not change. */
export function useTabState<T>(key: string, first: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recallJson<T>(key, "sessionStorage") ?? first);
  const change = (value: T) => {
    rememberInTab(key, value);
    setValue(value);
  };
  return [value, change];
}

/**
 * For typed text, which also outlasts the tab: each tab has its own, and a new one starts from the
 * latest. The third item says whether the browser had room for it.
 */
export function useTypedState<T>(key: string, first: T): [T, (value: T) => void, boolean] {
  const [inherited] = useState(() => recallJson<T>(key) ?? first);
  const [value, setValue] = useTabState(key, inherited);
  const [isKept, setIsKept] = useState(true);
  const change = (value: T) => {
    setValue(value);
    setIsKept(remember(key, JSON.stringify(value)));
  };
  return [value, change, isKept];
}
