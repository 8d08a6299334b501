// A game as the server tells it, and the moves that the page sends back.

import { t } from "../messages";
import type { MoveView, PlayedMove } from "../types";
import type { GameName } from "./names";

/** What a board shows. */
export interface Layout {
  game: GameName;
  piles: bigint[];
  /** Bachet's largest take. */
  most: bigint;
}

export function mostFrom({ game, piles, most }: Layout, index: number): bigint {
  const pile = piles[index] ?? 0n;
  if (game === "bachet") return pile < most ? pile : most;
  return game === "staircase" && index === 0 ? 0n : pile;
}

export function pileName(game: GameName, index: number): string {
  return game === "staircase"
    ? t("page-step-number", { number: index })
    : t("page-pile-number", { number: index + 1 });
}

/** As `agon play` reads it. */
export function notation({ game, piles }: Layout, index: number, take: bigint): string {
  if (game === "bachet") return `${take}`;
  return game === "staircase" ? `${index} ${take}` : `${index + 1} ${(piles[index] ?? 0n) - take}`;
}

export function before({ game, piles }: Layout, { index, take }: MoveView): bigint[] {
  const landed = game === "staircase" ? index - 1 : -1;
  return piles.map(
    (pile, at) => pile + (at === index ? BigInt(take) : at === landed ? -BigInt(take) : 0n),
  );
}

/** The student's moves among those that led to `now`, as they are sent. */
export function yourMoves(now: Layout, moves: PlayedMove[]): string[] {
  const yours = [];
  let layout = now;
  for (const move of moves.toReversed()) {
    layout = { ...layout, piles: before(layout, move) };
    if (move.player === "you") yours.push(notation(layout, move.index, BigInt(move.take)));
  }
  return yours.reverse();
}
