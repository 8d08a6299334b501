export const GAMES = ["nim", "misere", "staircase", "bachet"] as const;

export type GameName = (typeof GAMES)[number];

export function isGameName(name: string): name is GameName {
  return GAMES.some((game) => game === name);
}

/** The game whose positions a bundled problem's inputs are. */
export function gameOf(problem: string): GameName | undefined {
  const name = problem === "challenge" ? "nim" : problem.replace(/-duel$/, "");
  return isGameName(name) ? name : undefined;
}
