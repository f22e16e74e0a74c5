// Runs one search of one problem, on this thread.

import type { Cell } from "../core/types.js";
import { explainTrap } from "../wasm/load.js";
import { AnytimeSearch } from "./anytime.js";
import type { Budget } from "./budget.js";
import { replayLine } from "./cross-check.js";
import type { Position } from "./position.js";
import { playCells } from "./position.js";
import type { Outcome, Problem } from "./problem.js";
import { ReferenceSearch } from "./reference-search.js";
import type { SearchState, Session } from "./session.js";

/** The reference floods the whole board at every step. This is for a host whose clock does not tell how long that takes. */
const REFERENCE_MS_A_CELL = 0.0002;

/** The line is never worse than `opening`, which is legal, played to the end. */
export function runSearch(problem: Problem, budget: Budget, opening: readonly Cell[]): Outcome {
  if (problem.engine === "reference") return runReference(problem.start, budget, opening);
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

export function runReference(start: Position, budget: Budget, opening: readonly Cell[] = []): Outcome {
  const search = new ReferenceSearch(start);
  if (opening.length > 0) {
    const { worth, cells } = new ReferenceSearch(playCells(start, opening).end).best;
    if (worth > search.best.worth) search.best = { worth, cells: [...opening, ...cells] };
  }
  const stepMs = start.board.visibleRows * start.board.columns.length * REFERENCE_MS_A_CELL;
  return outcomeOf(search, search.isDone || budget.run(search, () => search.step(), stepMs));
}

/** The better of greedy play and `opening` played on greedily. A tie goes to the opening, so that hints keep to one line. */
export function findFirstLine(problem: Problem, session: Session, budget: Budget, opening: readonly Cell[]): void {
  session.playGreedily([]);
  if (opening.length > 0 && !session.isTrivial) {
    const greedy = session.best;
    session.playGreedily(opening);
    if (greedy.worth > session.best.worth) session.adopt(greedy);
  }
  if (budget.isTimedAlone && budget.msLeft > 0) budget.keepBackFor(() => replayLine(problem, session.best));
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

export function outcomeOf({ best, positions }: SearchState, optimal: boolean): Outcome {
  return { line: best, optimal, positions };
}

function improve(problem: Problem, session: Session, budget: Budget): Outcome {
  if (budget.isFinite || problem.firstBeam === undefined) {
    const search = new AnytimeSearch(session, budget);
    return outcomeOf(
      search,
      budget.run(search, (maxPositions) => search.runSlice(maxPositions)),
    );
  }
  runFirstBeam(problem, session, budget);
  session.beginExact();
  return outcomeOf(session, runExact(session, budget));
}
