// From a problem to its result, by way of an engine and the cross-check.

import { now } from "../core/clock.js";
import type { Cell, Checked } from "../core/types.js";
import type { Reporter } from "./budget.js";
import { Budget } from "./budget.js";
import { compareWithReference, replayLine } from "./cross-check.js";
import { runReference, runSearch } from "./driver.js";
import { isRankingProven, rankingOf, reviewOf } from "./findings.js";
import { playCells, summaryOf } from "./position.js";
import type { Appraisal, Outcome, Problem } from "./problem.js";
import type { Openings } from "./survey.js";
import { everyBeginning, everyFirstMove, Survey } from "./survey.js";
import type { Limits, Solved } from "./types.js";

/** The time from which a limit counts. The clock is read only if something depends on it. */
export function startClock(options: Limits & { onProgress?: unknown }): number {
  return options.timeLimitMs !== undefined || options.onProgress !== undefined ? now() : 0;
}

/** With `reviewed`, a player's moves, the result has a `review` of them. */
export function solveProblem(problem: Problem, startedAt: number, reviewed?: readonly Cell[]): Solved {
  const budget = budgetFor(problem, startedAt);
  const startFrom = checkStartFrom(problem);
  const openings = openingsFor(problem, reviewed);
  const outcome = openings
    ? new Survey(problem, budget, openings).run(startFrom)
    : runSearch(problem, budget, startFrom);
  return confirmOutcome(problem, outcome, startedAt);
}

/** Throws if a move is illegal. */
export function checkStartFrom(problem: Problem): readonly Cell[] {
  const { startFrom = [] } = problem.options;
  if (startFrom.length > 0) playCells(problem.start, startFrom, "startFrom: ");
  return startFrom;
}

/** Undefined if one line is all that is asked for. */
export function openingsFor(problem: Problem, reviewed: readonly Cell[] | undefined): Openings | undefined {
  if (problem.options.rankMoves) return everyFirstMove(problem);
  return reviewed && everyBeginning(problem, reviewed);
}

/** Each line that it reports has been replayed. */
export function budgetFor(problem: Problem, startedAt: number): Budget {
  const { options } = problem;
  const report: Reporter = (line, progress) =>
    options.onProgress?.({ ...summaryOf(replayLine(problem, line)), ...progress });
  return new Budget(options, startedAt, options.onProgress && report);
}

/** Turns an outcome into a result, by way of the reference engine. */
export function confirmOutcome(problem: Problem, outcome: Outcome, startedAt: number): Solved {
  const { line, positions } = outcome;
  const { verify, rankMoves } = problem.options;
  const appraisals = outcome.appraisals as Appraisal[] | undefined;
  const optimal = appraisals ? (rankMoves ? isRankingProven(appraisals) : appraisals[0].optimal) : outcome.optimal;
  const summary = summaryOf(replayLine(problem, line));
  const isSolvedTwice = verify && optimal && compareWithReference(line.worth, solveAgain(problem, startedAt));
  const checked: Checked = isSolvedTwice ? "solved" : "replayed";
  const findings = appraisals && (rankMoves ? { ranking: rankingOf(appraisals) } : { review: reviewOf(appraisals) });
  return Object.assign(summary, { optimal, positions, engine: problem.engine, checked }, findings);
}

/** Within what is left of the time limit. A count of positions means little across engines, so it does not apply. */
function solveAgain(problem: Problem, startedAt: number): Outcome {
  const { timeLimitMs } = problem.options;
  const limits = timeLimitMs === undefined ? problem.limitsToVerify() : { timeLimitMs };
  return runReference(problem.start, new Budget(limits, startedAt));
}
