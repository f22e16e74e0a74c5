// What a survey comes to, as users get it. Its first appraisal is of the whole problem.

import type { Appraisal } from "./problem.js";
import { beginsWith } from "./survey.js";
import type { RankedMove, Review } from "./types.js";

/** Every first move, best first. A tie goes to the result's own move, and then to reading order. */
export function rankingOf([whole, ...firstMoves]: readonly Appraisal[]): RankedMove[] {
  const isOwn = ({ line }: Appraisal): number => Number(beginsWith(whole.line.cells, line.cells.slice(0, 1)));
  return firstMoves
    .toSorted((a, b) => b.line.worth - a.line.worth || isOwn(b) - isOwn(a))
    .map(({ line, rating, optimal }) => ({
      ...line.cells[0],
      ...rating,
      optimal: optimal || (whole.optimal && line.worth === whole.line.worth),
    }));
}

/** The whole problem is proven by its own search, or by those of all its first moves. */
export function isRankingProven([whole, ...firstMoves]: readonly Appraisal[]): boolean {
  return whole.optimal || firstMoves.every(({ optimal }) => optimal);
}

export function reviewOf(appraisals: readonly Appraisal[]): Review {
  return { ratings: appraisals.map(({ rating }) => rating), isProven: appraisals.every(({ optimal }) => optimal) };
}
