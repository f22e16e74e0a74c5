// What a survey comes to, as users get it.

import type { Appraisal, Appraisals, Openings } from "./openings.js";
import type { RankedMove, Review } from "./types.js";

/** Every first move, best first. A tie goes to the result's own move, and then to reading order. */
export function rankingOf({ list }: Openings, appraisals: Appraisals): RankedMove[] {
  const whole = (appraisals.bestFor(0) as Appraisal).line;
  const entries = list.map(({ cell }, index) => {
    const found = appraisals.bestFor(index + 1);
    const worth = found?.line.worth ?? -Number.MAX_VALUE;
    const optimal = Boolean(appraisals.isProven[index + 1] || (appraisals.isProven[0] && worth === whole.worth));
    const isOwn = Number(cell.row === whole.cells[0].row && cell.col === whole.cells[0].col);
    return { worth, isOwn, entry: { ...cell, ...(found?.rating ?? { score: null }), optimal } };
  });
  return entries.sort((a, b) => b.worth - a.worth || b.isOwn - a.isOwn).map(({ entry }) => entry);
}

/** The whole problem is proven by its own search, or by those of all its first moves. */
export function isWholeProven({ purpose, list }: Openings, { isProven }: Appraisals): boolean {
  return isProven[0] || (purpose === "ranking" && list.every((_, index) => isProven[index + 1]));
}

/**
 * A search finds more the longer it runs. So the two sides of a move are compared by the last round that both had, unless
 * the side after it is proven, and so could gain nothing by more.
 */
export function reviewOf({ list }: Openings, appraisals: Appraisals): Review {
  const { isProven, lastRound } = appraisals;
  const moves = list.map((_, turn) => {
    const [before, after] = [turn, turn + 1].map((side) =>
      isProven[side] ? Number.POSITIVE_INFINITY : lastRound[side],
    );
    if (after === undefined || (before === undefined && !isProven[turn + 1])) return undefined;
    const round = isProven[turn + 1] ? after : Math.min(before, after);
    const ratingOf = (side: number): Appraisal["rating"] => (appraisals.bestFor(side, round) as Appraisal).rating;
    return { before: ratingOf(turn), after: ratingOf(turn + 1) };
  });
  return { moves, isProven: Boolean(isProven[0]) && list.every((_, index) => isProven[index + 1]) };
}
