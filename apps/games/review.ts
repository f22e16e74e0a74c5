// What each of a player's moves lost. It is a multi-line search of every beginning of the player's line.

import type { Choice } from "../../src/core/types.js";
import { choiceOf, type GamePosition, nameOf, playCells } from "../../src/search/game.js";
import { type Appraisal, Appraisals, type Openings } from "../../src/search/openings.js";
import type { Rating, Solved } from "../../src/search/options.js";
import type { Problem } from "../../src/search/problem.js";
import { budgetFor, confirmOutcome, progressReporter, searchLines } from "../../src/search/solve.js";
import type { Finding, Outcome } from "../../src/search/state.js";
import type { GoalWording } from "./goal.js";

/** A whole game. Each move is the first cell of its group. */
export interface KnownLine {
  cells: Choice[];
  rating: Rating;
  /** For a hint's line: how many moves had been played when it was asked for. */
  from?: number;
}

/** A player's moves, and any hints that were given on the way. */
export interface ReviewRequest {
  cells: readonly Choice[];
  hints?: readonly KnownLine[];
}

/** The best that could still be had before a move and after it, and the difference in their worth. */
export interface Loss {
  turn: number;
  before: Rating;
  after: Rating;
  worth: number;
  /** What the line of `before` plays in this move's place. Left out where it stops there. */
  better?: Choice;
  /** Whether `after` is proven. */
  isProven: boolean;
}

export interface Review {
  /** Undefined for a move that the budget did not reach. */
  moves: (Loss | undefined)[];
  /** The same by every line that is known, however long its search was. */
  known: (Loss | undefined)[];
  /** The first of the moves that lost most, if any lost. */
  worst?: Loss;
  isProven: boolean;
}

/** The move that a finished game is blamed on: the one that gave the last win away, or else the one that lost most. */
export interface Verdict {
  worst?: Loss;
  losesLevel?: boolean;
  isProven: boolean;
}

export function verdictOf({ known, worst, isProven }: Review, { wins }: GoalWording): Verdict {
  const fatal = wins && known.find((loss) => loss && wins(loss.before) && !wins(loss.after));
  return fatal ? { worst: fatal, losesLevel: true, isProven: fatal.isProven } : { worst, isProven };
}

export function solveWithReview(
  problem: Problem,
  startedAt: number,
  request: ReviewRequest,
): Solved & { review?: Review } {
  const openings = openingsOfReview(problem.start, request);
  const outcome = searchLines(problem, budgetFor(problem, startedAt, progressReporter(problem)), openings);
  return confirmWithReview(problem, openings, outcome, startedAt);
}

/** The result, with a review if the openings are a review's. */
export function confirmWithReview(
  problem: Problem,
  openings: Openings | undefined,
  outcome: Outcome,
  startedAt?: number,
): Solved & { review?: Review } {
  const result = confirmOutcome(problem, openings, outcome, startedAt);
  if (openings?.purpose !== "review") return result;
  return { ...result, review: reviewOf(openings, new Appraisals(openings, outcome.findings)) };
}

/**
 * A move's loss is the best line before it, less the best line after it. A longer search finds more, so the two sides are
 * compared by the last sweep that both had, unless the side after is proven. If no move loses by that measure, all the
 * lines that are known decide.
 */
function reviewOf({ list }: Openings, appraisals: Appraisals): Review {
  const { isProven, lastSweep } = appraisals;
  const compare = (isEven: boolean): (Loss | undefined)[] =>
    list.map((_, turn) => {
      const [first, second] = [turn, turn + 1].map((side) =>
        isProven[side] ? Number.POSITIVE_INFINITY : lastSweep[side],
      );
      if (second === undefined || (first === undefined && !isProven[turn + 1])) return undefined;
      const sweep = isEven && !isProven[turn + 1] ? Math.min(first, second) : Number.POSITIVE_INFINITY;
      const [before, after] = [turn, turn + 1].map((side) => appraisals.bestFor(side, sweep) as Appraisal);
      return {
        turn,
        before: before.rating,
        after: after.rating,
        worth: before.line.worth - after.line.worth,
        better: before.line.cells[turn],
        isProven: Boolean(isProven[turn + 1]),
      };
    });
  const worstOf = (losses: (Loss | undefined)[]): Loss | undefined =>
    losses.reduce((worst, loss) => ((loss?.worth ?? 0) > (worst?.worth ?? 0) ? loss : worst), undefined);
  const [even, known] = [compare(true), compare(false)];
  const moves = worstOf(even) ? even : known;
  return {
    moves,
    known,
    worst: worstOf(moves),
    isProven: Boolean(isProven[0]) && list.every((_, index) => isProven[index + 1]),
  };
}

/** The openings of a player's moves. Hints all search for equally long, so they count as one more sweep, the largest. */
export function openingsOfReview(start: GamePosition, { cells, hints = [] }: ReviewRequest): Openings {
  const list = playCells(start, cells).moves.map((move, parent) => ({ parent, cell: choiceOf(move) }));
  const known = hints.map(({ cells: hinted, rating, from = 0 }): Finding => {
    const isOnLine = hinted
      .slice(0, from)
      .every((cell, turn) => turn < list.length && nameOf(cell) === nameOf(list[turn].cell));
    const found = { line: { worth: start.rules.goal.worthOf(rating), cells: hinted }, rating };
    return { opening: from, sweep: isOnLine ? Number.MAX_VALUE : Number.POSITIVE_INFINITY, found, optimal: false };
  });
  return { purpose: "review", list, known };
}
