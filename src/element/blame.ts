// Which move of a finished game lost most.

import type { Gap, Stage } from "../games/view.js";
import type { Rating } from "../search/types.js";

export interface Loss extends Gap {
  turn: number;
}

/** `ratings` are the best that could be reached before each move, and after the last. */
export function lossesOf(start: Stage, ratings: readonly Rating[]): Loss[] {
  return ratings.slice(1).map((after, turn) => ({ turn, ...start.gapBetween(ratings[turn], after) }));
}

/** The first wins a tie. */
export function worstOf(losses: readonly Loss[]): Loss | undefined {
  return losses
    .filter(({ isWorse }) => isWorse)
    .sort((a, b) => (b.tiles ?? 0) - (a.tiles ?? 0) || b.score - a.score)[0];
}
