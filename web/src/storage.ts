// The browser's own storage, which may be full or turned off: the page works without it.

type Area = "localStorage" | "sessionStorage";

export function recall(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(`agon/1/${key}`);
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(key: string, value: string | null, area: Area = "localStorage"): void {
  try {
    if (value === null) window[area].removeItem(`agon/1/${key}`);
    else window[area].setItem(`agon/1/${key}`, value);
  } catch {
    // Nothing that is kept here is the only copy for long.
  }
}
