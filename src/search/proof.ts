// Keeps track of one exact search, which one thread runs as a single branch or several threads share.
//
// It goes by iterative deepening. An iteration prunes every line that is worth no more than its *threshold*, so when it
// ends, the *upper bound* on a line's worth has come down to that threshold or below. The next threshold is just under
// the new bound: once 12 moves are shown not to clear a board, 13 are tried. The proof is complete when a line reaches
// the bound. A search that does not deepen has one iteration, and prunes against its best line alone.

import { WORK_PER_MS } from "../core/clock.js";
import type { Problem } from "./problem.js";
import type { Prefix } from "./session.js";

/** After this much work, an iteration whose progress still rounds to zero (below 10^-300) is too large ever to end. */
const TRIAL_WORK: number = 50 * WORK_PER_MS;
/** On seeded random boards, an iteration takes about this many times the work of the one before. */
const ITERATION_GROWTH = 15;
/** Until the first iteration has found an upper bound, the estimate of the work assumes that this many will follow. */
const UNKNOWN_ITERATIONS = 1.5;

/** The lines that begin with `prefix`: one thread's part of an iteration. */
export interface Branch {
  id: number;
  prefix: Prefix;
  threshold: number;
}

/** What a thread tells of its branch. */
export interface BranchNews {
  /** From 0 to 1, roughly, and the work that it took so far. */
  progress: number;
  work: number;
  state: "open" | "finished" | "given-up";
  /** No line that it pruned is worth more than this. Left out where it prunes only against the best line. */
  upperBound?: number;
  /**
   * Set while the thread fills tables that all its branches will use: the work that the filling is expected to take.
   */
  preparation?: number;
  /** No line at all is worth more than this, by a cheap estimate. */
  firstBound?: number;
}

export const NO_NEWS: BranchNews = { progress: 0, work: 0, state: "open" };

type Thresholds = Pick<Problem, "enough" | "deepensTo">;

export class Proof {
  upperBound: number = Number.POSITIVE_INFINITY;
  /** The work that the whole proof is expected to take. An iteration that has just begun keeps the last one's estimate. */
  expectedWork: number = Number.POSITIVE_INFINITY;
  /** For reports. It may be below `upperBound` until the first iteration ends. */
  bestBound: number = Number.POSITIVE_INFINITY;
  private readonly thresholds: Thresholds;
  private readonly prefixes: readonly Prefix[];
  private bestWorth: number = Number.NEGATIVE_INFINITY;
  /** The latest news of each branch of this iteration that has been handed out. */
  private news: BranchNews[] = [];
  private readonly heldBy: Map<number, Branch> = new Map();
  /** How many branches the earlier iterations had, so that each has an id of its own. */
  private pastBranches = 0;

  constructor(thresholds: Thresholds, prefixes: readonly Prefix[]) {
    this.thresholds = thresholds;
    this.prefixes = prefixes;
  }

  get isComplete(): boolean {
    const { enough = this.upperBound } = this.thresholds;
    return this.prefixes.length === 0 || this.bestWorth >= enough || this.upperBound < enough;
  }

  /** Whether no proof can come: a line was too long for the memory, or the work to do is too large for a double. */
  get isGivenUp(): boolean {
    const isStuck = this.iterationProgress === 0 && this.iterationWork > TRIAL_WORK;
    const isEndless = isStuck || this.laterGrowth === Number.POSITIVE_INFINITY;
    return isEndless || this.news.some(({ state }) => state === "given-up");
  }

  /** A rough share of the whole proof that is done, from 0 to 1. */
  get progress(): number {
    return this.iterationProgress / this.laterGrowth;
  }

  /** The branch that this thread has not finished, or else the next that no thread has taken, if there is one. */
  branchFor(threadIndex: number): Branch | undefined {
    if (this.isComplete || this.isGivenUp) return undefined;
    const index = this.news.length;
    if (!this.heldBy.has(threadIndex) && index < this.prefixes.length) {
      this.heldBy.set(threadIndex, {
        id: this.pastBranches + index,
        prefix: this.prefixes[index],
        threshold: this.threshold,
      });
      this.news.push(NO_NEWS);
    }
    return this.heldBy.get(threadIndex);
  }

  /**
   * Takes a thread's news of its branch, and the worth of its best line. The last branch to finish ends the iteration.
   */
  hear(threadIndex: number, news: BranchNews, worth: number): void {
    this.bestWorth = Math.max(this.bestWorth, worth);
    const branch = this.heldBy.get(threadIndex);
    if (!branch) return;
    this.news[branch.id - this.pastBranches] = news;
    this.bestBound = Math.min(this.bestBound, news.firstBound ?? this.bestBound);
    if (this.progress > 0) this.expectedWork = this.iterationWork / this.progress;
    // Tables are filled once. Counted as the work of one branch, they would be expected again for every other.
    for (const { preparation } of this.news)
      if (preparation) this.expectedWork = Math.min(this.expectedWork, preparation * this.laterGrowth);
    if (news.state !== "finished") return;
    this.heldBy.delete(threadIndex);
    if (this.heldBy.size > 0 || this.news.length < this.prefixes.length) return;
    this.upperBound = this.news.reduce((most, { upperBound = most }) => Math.max(most, upperBound), this.bestWorth);
    this.bestBound = Math.min(this.bestBound, this.upperBound);
    this.pastBranches += this.news.length;
    this.news = [];
  }

  private get threshold(): number {
    return (this.thresholds.enough ?? (this.isDeepening ? this.upperBound : Number.NEGATIVE_INFINITY)) - 1;
  }

  private get isDeepening(): boolean {
    return this.thresholds.deepensTo !== undefined && this.upperBound >= this.thresholds.deepensTo;
  }

  private get iterationWork(): number {
    return this.news.reduce((sum, { work }) => sum + work, 0);
  }

  private get iterationProgress(): number {
    const { length } = this.prefixes;
    const done = this.news.reduce((sum, { progress }) => sum + progress, 0) / length;
    // Later branches have larger sleep sets, so they take less work.
    return length === 1 ? done : 1 - (1 - done) ** 2;
  }

  /** How many times the work of this iteration the last one is expected to take. */
  private get laterGrowth(): number {
    if (!this.isDeepening) return 1;
    const iterations = this.upperBound - Math.max(this.bestWorth + 1, this.thresholds.deepensTo as number);
    return ITERATION_GROWTH ** (Number.isFinite(this.upperBound) ? iterations : UNKNOWN_ITERATIONS);
  }
}
