// Which move of a finished game lost most.

import type { Rating, Review } from "../../src/search/options.js";
import { type GoalWording, isBetter } from "../games/goal.js";
import type { Step } from "../games/steps.js";
import { cellsOf, type Lines, ratingOf } from "./lines.js";

/** The best that could be reached before a move, and after it. */
export interface Loss {
  turn: number;
  before: Rating;
  after: Rating;
}

/**
 * A review gives both sides of a move an equal search, but a short one. The board's own lines are better, and unequal: one
 * from before a move counts against it only if a hint searched after it too. If no move loses by that measure, the board's
 * lines decide alone. Undefined if nothing was lost. The first wins a tie.
 */
export function worstOf(goal: GoalWording, { moves }: Review, lines: Lines, played: readonly Step[]): Loss | undefined {
  const cells = cellsOf(played);
  const along = lines.bestAlong(cells);
  const bestOf = (first: Rating, ...others: (Rating | undefined)[]): Rating =>
    others.reduce<Rating>((best, other) => (other && isBetter(goal, other, best) ? other : best), first);
  const end = ratingOf(played);
  const known = (turn: number): Rating => bestOf(end, along[turn]?.rating);
  const sizeOf = ({ before, after }: Loss): number => goal.worthOf(before) - goal.worthOf(after);
  const worstBy = (countsBefore: (turn: number) => boolean): Loss | undefined =>
    cells
      .map((_, turn) => ({
        turn,
        before: bestOf(known(countsBefore(turn) ? turn : turn + 1), moves[turn]?.before),
        after: bestOf(known(turn + 1), moves[turn]?.after),
      }))
      .filter((loss) => sizeOf(loss) > 0)
      .sort((a, b) => sizeOf(b) - sizeOf(a))[0];
  return worstBy((turn) => turn + 1 === cells.length || lines.wasHintedAfter(cells, turn + 1)) ?? worstBy(() => true);
}
