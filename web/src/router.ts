// Moves between pages without loading them again.

const MOVED = "agon-moved";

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

export function navigate(address: string, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", address);
  dispatchEvent(new Event(MOVED));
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
