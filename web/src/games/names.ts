export const GAMES = ["nim", "misere", "staircase", "bachet"] as const;

export type GameName = (typeof GAMES)[number];

export function isGameName(name: string): name is GameName {
  return GAMES.some((game) => game === name);
}
