// Runs one search of one problem, on this thread.

import type { Choice } from "../core/types.js";
import { explainTrap } from "../wasm/load.js";
import { AnytimeSearch } from "./anytime.js";
import type { Budget } from "./budget.js";
import { playCells } from "./game.js";
import type { Problem } from "./problem.js";
import { Proof } from "./proof.js";
import type { Session } from "./session.js";
import { type Line, type Outcome, outcomeOf } from "./state.js";

/** The time to check a line is judged from this many of its moves. */
const TRIAL_MOVES = 2000;

/** Returns a line that is never worse than `opening`, a list of legal first moves, played to the end. */
export function runSearch(problem: Problem, budget: Budget, opening: readonly Choice[]): Outcome {
  if (problem.engine === "reference") return runReference(problem, budget, opening);
  try {
    const session = problem.openSession();
    findFirstLine(problem, session, budget, opening);
    const outcome = session.isTrivial ? outcomeOf(session, true) : improve(problem, session, budget);
    session.close();
    return outcome;
  } catch (error) {
    throw explainTrap(error);
  }
}

function runReference(problem: Problem, budget: Budget, opening: readonly Choice[]): Outcome {
  const search = problem.searchPlainly(problem.start);
  if (opening.length > 0) {
    const { worth, cells } = problem.searchPlainly(playCells(problem.start, opening).end).best;
    if (worth > search.best.worth) search.best = { worth, cells: [...opening, ...cells] };
  }
  keepBackForCheck(problem, budget, search);
  if (!search.isDone) budget.run(search, () => search.step());
  return outcomeOf(search, search.isProven);
}

/**
 * Gives the session its first line: the better of greedy play and of `opening` finished greedily. A tie goes to the
 * opening, so that one hint after another keeps to the same line.
 */
export function findFirstLine(problem: Problem, session: Session, budget: Budget, opening: readonly Choice[]): void {
  session.playGreedily([]);
  if (opening.length > 0 && !session.isTrivial) {
    const greedy = session.best;
    session.playGreedily(opening);
    if (greedy.worth > session.worth) session.adopt(greedy);
  }
  keepBackForCheck(problem, budget, session);
}

export function keepBackForCheck(problem: Problem, budget: Budget, state: { best: Line }): void {
  if (!budget.isTimed) return;
  const { cells } = state.best;
  budget.keepBackFor(() => problem.replay(cells.slice(0, TRIAL_MOVES)), Math.max(1, cells.length / TRIAL_MOVES));
}

/** Finds a good line quickly, for the exact search to prune against. */
export function runFirstBeam({ firstBeam }: Problem, session: Session, budget: Budget): void {
  if (!firstBeam) return;
  session.beginBeam({ kind: "beam", width: firstBeam, keptShare: 0, seed: 0 });
  budget.run(session, (maxPositions) => session.runBeam(maxPositions));
}

export function runExact(session: Session, budget: Budget): boolean {
  return budget.run(session, (maxPositions) => session.runExact(maxPositions));
}

/**
 * Whether a search with no limit should stop: its proof has been given up, and it has done the work of a default call.
 */
export function isInVain({ defaultWork = 0 }: Problem, budget: Budget, proof: Proof, work: number): boolean {
  return proof.isGivenUp && !budget.isFinite && work >= defaultWork;
}

function improve(problem: Problem, session: Session, budget: Budget): Outcome {
  if (!budget.isFinite && problem.firstBeam !== undefined) {
    runFirstBeam(problem, session, budget);
    session.beginExact();
    return outcomeOf(session, runExact(session, budget));
  }
  const search = new AnytimeSearch(session, budget);
  const proof = new Proof(problem, [[]]);
  budget.run(search, (maxPositions) => {
    search.assign(proof.branchFor(0), proof.expectedWork);
    search.runSlice(maxPositions);
    proof.hear(0, search.news, search.worth);
    [search.progress, search.upperBound] = [proof.progress, proof.bestBound];
    return proof.isComplete || isInVain(problem, budget, proof, search.work);
  });
  return outcomeOf(search, proof.isComplete);
}
