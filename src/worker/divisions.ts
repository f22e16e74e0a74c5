// The ways in which threads divide one search among them.

import type { Budget } from "../search/budget.js";
import type { Appraisal, Outcome } from "../search/problem.js";
import { type Line, NO_LINE, type Prefix, type SearchState } from "../search/session.js";
import type { Openings } from "../search/survey.js";
import { Appraisals } from "../search/survey.js";
import type { Thread } from "./handle.js";

const BRANCHES_PER_THREAD = 16;

export interface Division {
  /** The leader does this before any work starts. */
  plan?(leader: Thread): Promise<void>;
  /** The leader starts first, and could do it all alone. */
  work(thread: Thread): Promise<void>;
  outcome(): Outcome;
}

/** What the threads have found between them. */
export class Scoreboard implements SearchState {
  best: Line = NO_LINE;
  progress = 0;
  readonly budget: Budget;
  private readonly positionsBy: Map<unknown, number> = new Map();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  get positions(): number {
    return [...this.positionsBy.values()].reduce((sum, count) => sum + count, 0);
  }

  /** `positions` is the running count of one `source`. Returns whether the line is now the best. */
  hear(source: unknown, { line, positions }: Outcome, winsTies = false): boolean {
    const isBest = line.worth > this.best.worth || (winsTies && line.worth === this.best.worth);
    if (isBest) this.best = line;
    this.positionsBy.set(source, positions);
    this.budget.reportIfDue(this);
    return isBest;
  }

  outcome(optimal: boolean): Outcome {
    return { line: this.best, optimal, positions: this.positions };
  }
}

/**
 * For a proof. Each thread takes the next branch in the search's own order, with the best worth so far to beat, and a tie
 * goes to the earlier branch. So the line is the one that a single thread finds.
 */
export function byBranches(scoreboard: Scoreboard, threadCount: number): Division {
  let prefixes: Prefix[] = [];
  let started = 0;
  let finished = 0;
  // The first line is a guess, and comes after every branch.
  let bestBranch = Number.POSITIVE_INFINITY;
  return {
    async plan(leader) {
      const plan = await leader.ask("planBranches", [threadCount * BRANCHES_PER_THREAD]);
      prefixes = plan.prefixes;
      scoreboard.hear(leader, plan);
    },
    async work(thread) {
      while (started < prefixes.length && scoreboard.budget.msLeft > 0) {
        const branch = started++;
        const toBeat = scoreboard.best.worth - (bestBranch < branch ? 0 : 1);
        const hear = (outcome: Outcome): void => {
          if (outcome.optimal) finished++;
          // Later branches find more of the board asleep, so they take less.
          scoreboard.progress = 1 - (1 - finished / prefixes.length) ** 2;
          if (scoreboard.hear(thread, outcome, branch < bestBranch)) bestBranch = branch;
        };
        hear(await thread.ask("searchBranch", [prefixes[branch], toBeat], hear));
      }
    },
    outcome: () => scoreboard.outcome(finished === prefixes.length),
  };
}

/** For the best line in the time. Each thread follows the schedule from a seat of its own, and they trade their best lines as they go. */
export function bySeats(scoreboard: Scoreboard): Division {
  let seats = 0;
  let isProven = false;
  return {
    async work(thread) {
      const seat = seats++;
      for (let isOutOfTime = false; !isOutOfTime && !isProven; ) {
        const stint = await thread.ask("runStint", [seat, scoreboard.best]);
        isOutOfTime = stint.isOutOfTime;
        isProven ||= stint.optimal;
        scoreboard.hear(thread, stint, stint.optimal);
      }
    },
    outcome: () => scoreboard.outcome(isProven),
  };
}

/** For a survey. Each thread takes an equal part of the openings. */
export function byOpenings(scoreboard: Scoreboard, openings: Openings, threadCount: number): Division {
  const appraisals = new Appraisals(openings);
  const seats = Math.min(threadCount, openings.length);
  let started = 0;
  return {
    async work(thread) {
      while (started < seats) {
        const seat = started++;
        const outcome = await thread.ask("survey", [openings, seat, seats], (soFar: Outcome) =>
          scoreboard.hear(seat, soFar),
        );
        scoreboard.hear(seat, outcome);
        for (const [index, found] of (outcome.appraisals ?? []).entries()) if (found) appraisals.add(index, found);
      }
    },
    outcome: () => ({
      ...scoreboard.outcome(false),
      line: (appraisals.known[0] as Appraisal).line,
      appraisals: appraisals.known,
    }),
  };
}
