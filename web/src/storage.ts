// The browser's own storage, which may be full or turned off: the page works without it.

type Shelf = "localStorage" | "sessionStorage";

export function recall(key: string, shelf: Shelf = "localStorage"): string | null {
  try {
    return window[shelf].getItem(`agon/1/${key}`);
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(key: string, value: string | null, shelf: Shelf = "localStorage"): void {
  try {
    if (value === null) window[shelf].removeItem(`agon/1/${key}`);
    else window[shelf].setItem(`agon/1/${key}`, value);
  } catch {
    // Nothing that is kept here is the only copy for long.
  }
}
