// From a problem to its result, by way of an engine and the cross-check.

import { MOVE_WORK, now, WORK_PER_MS } from "../core/clock.js";
import type { Checked, Choice } from "../core/types.js";
import { Budget, type Reporter } from "./budget.js";
import { compareWithReference, replayLine } from "./cross-check.js";
import { runSearch } from "./driver.js";
import { choiceOf, playCells, summaryOf } from "./game.js";
import { MultiLineSearch } from "./multi-line.js";
import { type Appraisal, Appraisals, isWholeProven, type Openings, rankingOf } from "./openings.js";
import type { Limits, Solved, Summary } from "./options.js";
import type { Problem } from "./problem.js";
import { type Line, type Outcome, outcomeOf } from "./state.js";

/** With no time limit, `verify` gives the reference up to this many default budgets, while it is on course to finish. */
const PATIENCE = 10;

/** The time from which a limit counts. The clock is read only if something depends on it. */
export function startClock(options: Limits & { onProgress?: unknown }): number {
  return options.timeLimitMs !== undefined || options.onProgress !== undefined ? now() : 0;
}

export function solveProblem(problem: Problem, startedAt: number): Solved {
  const openings = openingsFor(problem);
  const outcome = searchLines(problem, budgetFor(problem, startedAt, progressReporter(problem)), openings);
  return confirmOutcome(problem, openings, outcome, startedAt);
}

export function searchLines(problem: Problem, budget: Budget, openings: Openings | undefined): Outcome {
  const startFrom = checkStartFrom(problem);
  return openings
    ? new MultiLineSearch(problem, budget, openings).run(startFrom)
    : runSearch(problem, budget, startFrom);
}

/** Throws if a move is illegal. */
export function checkStartFrom(problem: Problem): readonly Choice[] {
  const { startFrom = [] } = problem.options;
  if (startFrom.length > 0) playCells(problem.start, startFrom, "startFrom: ");
  return startFrom;
}

/** The openings that a ranking must search. Undefined if one line is all that is asked for. */
export function openingsFor(problem: Problem): Openings | undefined {
  if (!problem.options.rankMoves) return undefined;
  return { purpose: "ranking", list: problem.start.moves().map((move) => ({ parent: 0, cell: choiceOf(move) })) };
}

export function budgetFor({ options, defaultWork }: Problem, startedAt: number, reporter?: Reporter): Budget {
  const { timeLimitMs, maxPositions } = options;
  const maxWork = timeLimitMs === undefined && maxPositions === undefined ? defaultWork : undefined;
  return new Budget({ timeLimitMs, maxPositions, maxWork }, startedAt, reporter);
}

/** For `onProgress`. Each line that it reports has been replayed. */
export function progressReporter(problem: Problem): Reporter | undefined {
  const { onProgress } = problem.options;
  if (!onProgress) return undefined;
  return {
    report: ({ best, upperBound }, progress) => onProgress({ ...summarize(problem, best, upperBound), ...progress }),
    firstCostMs: ({ best }) => (best.cells.length * MOVE_WORK) / WORK_PER_MS,
  };
}

/** Turns an outcome into a result, by way of the reference engine. With no `startedAt`, it does not `verify`. */
export function confirmOutcome(
  problem: Problem,
  openings: Openings | undefined,
  outcome: Outcome,
  startedAt?: number,
): Solved {
  const { best, optimal, ...multiLine } = openings
    ? concludeMultiLine(openings, outcome)
    : { best: outcome.best, optimal: outcome.optimal };
  const isDecided = problem.enough !== undefined;
  const upperBound = optimal ? provenBound(problem, best) : outcome.upperBound;
  const summary = summarize(problem, best, upperBound);
  const isToVerify = problem.options.verify && optimal && startedAt !== undefined;
  // Each engine stops at its own first line that is worth enough.
  const reached = Math.min(best.worth, problem.enough ?? best.worth);
  const checked: Checked =
    isToVerify && compareWithReference(reached, solveAgain(problem, startedAt), upperBound) ? "solved" : "replayed";
  const { positions } = outcome;
  return Object.assign(
    summary,
    { optimal: optimal && !isDecided, positions, engine: problem.engine, checked },
    multiLine,
  );
}

/**
 * The upper bound after a finished search. One that stopped at the first line worth `enough` says nothing of better
 * lines.
 */
function provenBound({ enough }: Problem, best: Line): number {
  if (enough === undefined) return best.worth;
  return best.worth < enough ? enough - 1 : Number.POSITIVE_INFINITY;
}

function summarize(problem: Problem, line: Line, upperBound: number = Number.POSITIVE_INFINITY): Summary {
  const played = replayLine(problem, line);
  return problem.summarize?.(played, upperBound) ?? summaryOf(played);
}

function concludeMultiLine(
  openings: Openings,
  { findings }: Outcome,
): Pick<Outcome, "best" | "optimal"> & Pick<Solved, "ranking"> {
  const appraisals = new Appraisals(openings, findings);
  const whole = { best: (appraisals.bestFor(0) as Appraisal).line, optimal: isWholeProven(openings, appraisals) };
  return openings.purpose === "ranking" ? { ...whole, ranking: rankingOf(openings, appraisals) } : whole;
}

/** Within what is left of the time limit. A count of positions means little across engines, so it does not apply. */
function solveAgain(problem: Problem, startedAt: number): Outcome {
  const { timeLimitMs } = problem.options;
  if (timeLimitMs === undefined) problem.checkVerifiable?.();
  const usualWork = (timeLimitMs === undefined && problem.defaultWork) || Number.POSITIVE_INFINITY;
  const search = problem.searchPlainly(problem.start);
  const isOffCourse = (): boolean => search.work > usualWork && search.work > PATIENCE * usualWork * search.progress;
  if (!search.isDone) new Budget({ timeLimitMs }, startedAt).run(search, () => search.step() || isOffCourse());
  return outcomeOf(search, search.isProven);
}
