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
  /** The leader starts first, and could do it all alone. A thread must have just joined the search. */
  work(thread: Thread): Promise<void>;
  /**
   * The indexes of threads that were recalled in the middle of their part. Each goes to a thread that has just joined, since
   * one that has searched later branches could prune wrongly in an earlier one.
   */
  abandoned: number[];
}

/** Notes a thread's index as abandoned if its task is stopped. */
function orAbandoned<Value>(asked: Promise<Value>, abandoned: number[], threadIndex: number): Promise<Value> {
  return asked.catch((error) => {
    abandoned.push(threadIndex);
    throw error;
  });
}

/** What the threads have found between them. At any moment it is the outcome of the whole search. */
export class Scoreboard implements Outcome {
  best: Line = NO_LINE;
  progress = 0;
  upperBound: number = Number.POSITIVE_INFINITY;
  optimal = false;
  readonly budget: Budget;
  private sources = 0;
  private readonly latestBy: Map<number, SearchState> = new Map();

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

  /** A number for one stretch of one thread's work. The first goes on from the leader's planning. */
  newSource(): number {
    return this.sources++;
  }

  /** `state` is all that one `source` has done so far. Returns whether its line is now the best. */
  hear(source: number, state: SearchState, winsTies = false): boolean {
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
  return { abandoned: [], work: async (thread) => hear(await thread.ask("runAlone", [openings], hear)) };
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
  const abandoned: number[] = [];
  return {
    abandoned,
    async plan(leader) {
      proof = new Proof({}, await planBranches(scoreboard, leader, threadCount));
    },
    async work(thread) {
      const threadIndex = abandoned.pop() ?? threadsAtWork++;
      const source = scoreboard.newSource();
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
          if (scoreboard.hear(source, outcome, id < bestBranch)) bestBranch = id;
        };
        hear(await orAbandoned(thread.ask("searchBranch", [prefix, toBeat], hear), abandoned, threadIndex));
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
  const abandoned: number[] = [];
  return {
    abandoned,
    async plan(leader) {
      proof = new Proof(problem, await planBranches(scoreboard, leader, threadCount));
    },
    async work(thread) {
      const threadIndex = abandoned.pop() ?? threadsAtWork++;
      const source = scoreboard.newSource();
      while (!proof.isComplete && !isInVain(problem, scoreboard.budget, proof, scoreboard.work)) {
        const branch = proof.branchFor(threadIndex);
        if (!branch && abandoned.length > 0) return;
        // A beam cannot be broken off, so one that began now would hold up the next iteration.
        if (!branch && mayFinishProof && proving.size > 0) {
          await Promise.race(proving).catch(() => undefined);
          continue;
        }
        const asked = thread.ask("runTimeSlice", [
          threadIndex,
          scoreboard.best,
          branch,
          proof.expectedWork / threadsAtWork,
        ]);
        if (branch) proving.add(asked);
        const timeSlice = await (branch ? orAbandoned(asked, abandoned, threadIndex) : asked).finally(() =>
          proving.delete(asked),
        );
        if (branch) mayFinishProof = timeSlice.mayFinishProof;
        proof.hear(threadIndex, timeSlice.news, timeSlice.best.worth);
        [scoreboard.progress, scoreboard.optimal] = [proof.progress, proof.isComplete];
        scoreboard.hear(source, { ...timeSlice, upperBound: proof.bestBound });
        if (timeSlice.isOutOfTime) return;
      }
    },
  };
}

/** For a multi-line search. Each thread takes an equal part of the openings. */
export function byOpenings(scoreboard: Scoreboard, openings: Openings, threadCount: number): Division {
  const threadsAtWork = Math.min(threadCount, openings.list.length + 1);
  const abandoned: number[] = [];
  let started = 0;
  return {
    abandoned,
    async work(thread) {
      while (started < threadsAtWork || abandoned.length > 0) {
        const [threadIndex, source] = [abandoned.pop() ?? started++, scoreboard.newSource()];
        const hear = (outcome: Outcome): unknown => scoreboard.hear(source, outcome);
        const asked = thread.ask("searchOpenings", [openings, threadIndex, threadsAtWork], hear);
        hear(await orAbandoned(asked, abandoned, threadIndex));
      }
    },
  };
}

async function planBranches(scoreboard: Scoreboard, leader: Thread, threadCount: number): Promise<Prefix[]> {
  const plan = await leader.ask("planBranches", [threadCount * BRANCHES_PER_THREAD]);
  scoreboard.optimal = plan.optimal;
  scoreboard.hear(0, plan);
  return plan.prefixes;
}
