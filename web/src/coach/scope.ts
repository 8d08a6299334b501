// The coach's tabs show either one contest or all the class's work.

export interface Scope {
  contest?: string;
  /** The id and the title of each problem that can be chosen. */
  problems: [string, string][];
}

/** The route with those of the parameters that have a value. */
export function withQuery(route: string, all: Record<string, string | undefined>): string {
  const given = Object.entries(all).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `${route}?${new URLSearchParams(given)}`;
}
