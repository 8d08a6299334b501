// Moves between pages without loading them again, and gives each entry of the browser's history a
// memory, which lasts over Reload and Back.

import { useState } from "preact/hooks";

const MOVED = "agon-moved";

interface Visit {
  id: string;
  kept: Record<string, unknown>;
}

export function segments(): string[] {
  const parts = location.pathname.split("/").filter((part) => part !== "");
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

export function query(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** An address whose every value is escaped: path`/problems/${id}`. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

function newVisit(): Visit {
  return { id: Math.random().toString(36).slice(2), kept: {} };
}

function currentVisit(): Visit {
  if (!history.state?.id) history.replaceState(newVisit(), "");
  return history.state;
}

/** Reload and Back return to the same visit. Any link begins a new one, even to the same address. */
export function visitId(): string {
  return currentVisit().id;
}

/** Like `useState`, but the value belongs to the visit. It must be plain data. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  const { id, kept } = currentVisit();
  const keep = (value: T) => {
    const visit = currentVisit();
    if (visit.id !== id) return;
    history.replaceState({ id, kept: { ...visit.kept, [name]: value } }, "");
    redraw({});
  };
  return [name in kept ? (kept[name] as T) : initial, keep];
}

/** To replace is to change the address of the same visit. */
export function navigate(address: string, how: "push" | "replace" = "push"): void {
  if (how === "replace") history.replaceState(currentVisit(), "", address);
  // Back should not have to pass through copies of one address.
  else if (new URL(address, location.href).href === location.href)
    history.replaceState(newVisit(), "");
  else history.pushState(newVisit(), "", address);
  dispatchEvent(new Event(MOVED));
}

/** The tab that the address names, or else the first, so that a link can lead to one. */
export function useTabInAddress(tabs: [string, string][]): [string, (tab: string) => void] {
  const [current = ""] = tabs.find(([name]) => name === query("tab")) ?? tabs[0] ?? [];
  return [current, (tab) => navigate(`${location.pathname}?tab=${tab}`, "replace")];
}

export function followLinks(draw: () => void): void {
  addEventListener("popstate", draw);
  addEventListener(MOVED, draw);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const address = link?.getAttribute("href") ?? "";
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (isPlain && /^\/(?!\/|api\/|assets\/)/.test(address)) {
      event.preventDefault();
      navigate(address);
    }
  });
}
