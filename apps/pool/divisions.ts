// The ways in which threads divide one search among them.

import type { Budget } from "../../src/search/budget.js";
import { isInVain } from "../../src/search/driver.js";
import type { Openings } from "../../src/search/openings.js";
import type { Problem } from "../../src/search/problem.js";
import { Proof } from "../../src/search/proof.js";
import type { Prefix } from "../../src/search/session.js";
import { type Finding, type Line, NO_LINE, type Outcome, type SearchState } from "../../src/search/state.js";
import type { Thread } from "./handle.js";

const BRANCHES_PER_THREAD = 16;

export interface Division {
  /** The leader does this before any work starts. */
  plan?(leader: Thread): Promise<void>;
  /** The leader starts first, and could do it all alone. */
  work(thread: Thread): Promise<void>;
}

/** What the threads have found between them. At any moment it is the outcome of the whole search. */
export class Scoreboard implements Outcome {
  best: Line = NO_LINE;
  progress = 0;
  upperBound: number = Number.POSITIVE_INFINITY;
  optimal = false;
  readonly budget: Budget;
  private readonly latestBy: Map<unknown, SearchState> = new Map();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  get positions(): number {
    return [...this.latestBy.values()].reduce((sum, { positions }) => sum + positions, 0);
  }

  get work(): number {
    return [...this.latestBy.values()].reduce((sum, { work }) => sum + work, 0);
  }

  get findings(): Finding[] {
    return [...this.latestBy.values()].flatMap(({ findings }) => findings ?? []);
  }

  /** `state` is all that one `source` has done so far. Returns whether its line is now the best. */
  hear(source: unknown, state: SearchState, winsTies = false): boolean {
    const isBest = state.best.worth > this.best.worth || (winsTies && state.best.worth === this.best.worth);
    if (isBest) this.best = state.best;
    this.upperBound = Math.min(this.upperBound, state.upperBound ?? this.upperBound);
    this.latestBy.set(source, state);
    this.budget.reportIfDue(this);
    return isBest;
  }
}

/** One thread does it all, and tells what it finds. */
export function undivided(scoreboard: Scoreboard, openings: Openings | undefined): Division {
  const hear = (outcome: Outcome): void => {
    [scoreboard.progress, scoreboard.optimal] = [outcome.progress, outcome.optimal];
    scoreboard.hear(0, outcome, true);
  };
  return { work: async (thread) => hear(await thread.ask("runAlone", [openings], hear)) };
}

/**
 * For a proof with no limit. Each thread takes the next branch in the search's own order, with the best worth so far to
 * beat, and a tie goes to the earlier branch. So the line is the one that a single thread finds.
 */
export function byBranches(scoreboard: Scoreboard, threadCount: number): Division {
  let proof: Proof;
  let threadsAtWork = 0;
  // The first line is a guess, and comes after every branch.
  let bestBranch = Number.POSITIVE_INFINITY;
  return {
    async plan(leader) {
      proof = new Proof({}, await planBranches(scoreboard, leader, threadCount));
    },
    async work(thread) {
      const threadIndex = threadsAtWork++;
      for (let branch = proof.branchFor(threadIndex); branch; branch = proof.branchFor(threadIndex)) {
        const { id, prefix } = branch;
        const toBeat = scoreboard.best.worth - (bestBranch < id ? 0 : 1);
        const hear = (outcome: Outcome): void => {
          const { optimal: isFinished, progress, work } = outcome;
          const state = isFinished ? "finished" : "open";
          proof.hear(
            threadIndex,
            { progress: isFinished ? 1 : progress, work, state },
            Math.max(scoreboard.best.worth, outcome.best.worth),
          );
          [scoreboard.progress, scoreboard.optimal] = [proof.progress, proof.isComplete];
          if (scoreboard.hear(thread, outcome, id < bestBranch)) bestBranch = id;
        };
        hear(await thread.ask("searchBranch", [prefix, toBeat], hear));
      }
    },
  };
}

/**
 * For the best line in the time. Each thread follows the schedule with seeds of its own. They trade their best lines as
 * they go, and their exact passes work through the branches of one proof.
 */
export function byTimeSlices(scoreboard: Scoreboard, problem: Problem, threadCount: number): Division {
  let proof: Proof;
  let threadsAtWork = 0;
  /** The time slices that are at work on a branch. */
  const proving = new Set<Promise<unknown>>();
  /** Whether the last of them to end expected the proof to finish in time. */
  let mayFinishProof = false;
  return {
    async plan(leader) {
      proof = new Proof(problem, await planBranches(scoreboard, leader, threadCount));
    },
    async work(thread) {
      const threadIndex = threadsAtWork++;
      while (!proof.isComplete && !isInVain(problem, scoreboard.budget, proof, scoreboard.work)) {
        const branch = proof.branchFor(threadIndex);
        // A beam cannot be broken off, so one that began now would hold up the next iteration.
        if (!branch && mayFinishProof && proving.size > 0) {
          await Promise.race(proving);
          continue;
        }
        const asked = thread.ask("runTimeSlice", [
          threadIndex,
          scoreboard.best,
          branch,
          proof.expectedWork / threadsAtWork,
        ]);
        if (branch) proving.add(asked);
        const timeSlice = await asked;
        if (proving.delete(asked)) mayFinishProof = timeSlice.mayFinishProof;
        proof.hear(threadIndex, timeSlice.news, timeSlice.best.worth);
        [scoreboard.progress, scoreboard.optimal] = [proof.progress, proof.isComplete];
        scoreboard.hear(thread, { ...timeSlice, upperBound: proof.upperBound });
        if (timeSlice.isOutOfTime) return;
      }
    },
  };
}

/** For a multi-line search. Each thread takes an equal part of the openings. */
export function byOpenings(scoreboard: Scoreboard, openings: Openings, threadCount: number): Division {
  const threadsAtWork = Math.min(threadCount, openings.list.length + 1);
  let started = 0;
  return {
    async work(thread) {
      while (started < threadsAtWork) {
        const threadIndex = started++;
        const hear = (outcome: Outcome): unknown => scoreboard.hear(threadIndex, outcome);
        hear(await thread.ask("searchOpenings", [openings, threadIndex, threadsAtWork], hear));
      }
    },
  };
}

async function planBranches(scoreboard: Scoreboard, leader: Thread, threadCount: number): Promise<Prefix[]> {
  const plan = await leader.ask("planBranches", [threadCount * BRANCHES_PER_THREAD]);
  scoreboard.optimal = plan.optimal;
  scoreboard.hear(leader, plan);
  return plan.prefixes;
}
