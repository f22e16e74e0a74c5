// Which move of a finished game lost most.

import type { Goal } from "../search/goal.js";
import type { Rating, Review } from "../search/types.js";

/** The best that could be reached before a move, and after it. */
export interface Loss {
  turn: number;
  before: Rating;
  after: Rating;
}

/** Undefined if no move lost anything. The first wins a tie. */
export function worstOf(goal: Goal, { moves }: Review): Loss | undefined {
  const losses = moves.flatMap((sides, turn) => (sides ? { turn, ...sides } : []));
  const sizeOf = ({ before, after }: Loss): number => goal.worthOf(before) - goal.worthOf(after);
  return losses.filter((loss) => sizeOf(loss) > 0).sort((a, b) => sizeOf(b) - sizeOf(a))[0];
}
