// The account of one exact search, which one thread does as a single branch, or several share.
//
// It goes in rounds. A round passes over every line that is worth no more than its aim, and so brings the ceiling, the most
// that any line can be worth, down to the aim or below. A search that deepens aims just under the ceiling each time. Any
// other has one round, with no aim but the best line.

import { WORK_PER_MS } from "../core/clock.js";
import type { Problem } from "./problem.js";
import type { Prefix } from "./session.js";

/** A round whose share done is still too small for a double after this much work, below 10^-300, will never end. */
const TRIAL_WORK: number = 50 * WORK_PER_MS;
/** On seeded random boards, a round takes about this many times the work of the one before. */
const ROUND_GROWTH = 15;
/** The first round only finds a ceiling. Until then, the rest is taken to be this many rounds. */
const UNKNOWN_ROUNDS = 1.5;

/** A part of a round, for one thread. */
export interface Branch {
  id: number;
  prefix: Prefix;
  aim: number;
}

/** What a thread tells of its branch. */
export interface BranchNews {
  /** From 0 to 1, roughly, and the work that it took so far. */
  progress: number;
  work: number;
  state: "open" | "finished" | "given-up";
  /** No line that it passed over is worth more than this, or else than the best line. */
  ceiling?: number;
  /** While the thread prepares what all its branches need: the work that this is expected to take in all. */
  preparation?: number;
}

export const NO_NEWS: BranchNews = { progress: 0, work: 0, state: "open" };

type Aims = Pick<Problem, "enough" | "deepensTo">;

export class Proof {
  ceiling: number = Number.POSITIVE_INFINITY;
  /** The work that the whole proof is expected to take. A round that has just begun keeps the last one's estimate. */
  expectedWork: number = Number.POSITIVE_INFINITY;
  private readonly aims: Aims;
  private readonly prefixes: readonly Prefix[];
  private bestWorth: number = Number.NEGATIVE_INFINITY;
  /** The latest news of each branch of this round that has been handed out. */
  private news: BranchNews[] = [];
  private readonly heldBy: Map<number, Branch> = new Map();
  /** How many the earlier rounds had. */
  private pastBranches = 0;

  constructor(aims: Aims, prefixes: readonly Prefix[]) {
    this.aims = aims;
    this.prefixes = prefixes;
  }

  get isComplete(): boolean {
    const { enough = this.ceiling } = this.aims;
    return this.prefixes.length === 0 || this.bestWorth >= enough || this.ceiling < enough;
  }

  /** Whether no proof can come: a line was too long for the memory, or the work to do is too large for a double. */
  get isGivenUp(): boolean {
    const isStuck = this.roundProgress === 0 && this.roundWork > TRIAL_WORK;
    const isEndless = isStuck || this.laterGrowth === Number.POSITIVE_INFINITY;
    return isEndless || this.news.some(({ state }) => state === "given-up");
  }

  /** A rough share that is done, from 0 to 1. */
  get progress(): number {
    return this.roundProgress / this.laterGrowth;
  }

  /** The branch that a seat has not finished, or else the next in the search's own order, if there is one. */
  branchFor(seat: number): Branch | undefined {
    if (this.isComplete || this.isGivenUp) return undefined;
    const index = this.news.length;
    if (!this.heldBy.has(seat) && index < this.prefixes.length) {
      this.heldBy.set(seat, { id: this.pastBranches + index, prefix: this.prefixes[index], aim: this.aim });
      this.news.push(NO_NEWS);
    }
    return this.heldBy.get(seat);
  }

  /** `worth` is that of the best line that the seat has. */
  hear(seat: number, news: BranchNews, worth: number): void {
    this.bestWorth = Math.max(this.bestWorth, worth);
    const branch = this.heldBy.get(seat);
    if (!branch) return;
    this.news[branch.id - this.pastBranches] = news;
    if (this.progress > 0) this.expectedWork = this.roundWork / this.progress;
    // That work is done once. Taken for a branch's own, it would be counted again for every other branch.
    for (const { preparation } of this.news)
      if (preparation) this.expectedWork = Math.min(this.expectedWork, preparation * this.laterGrowth);
    if (news.state !== "finished") return;
    this.heldBy.delete(seat);
    if (this.heldBy.size > 0 || this.news.length < this.prefixes.length) return;
    this.ceiling = this.news.reduce((most, { ceiling = most }) => Math.max(most, ceiling), this.bestWorth);
    this.pastBranches += this.news.length;
    this.news = [];
  }

  private get aim(): number {
    return (this.aims.enough ?? (this.isDeepening ? this.ceiling : Number.NEGATIVE_INFINITY)) - 1;
  }

  private get isDeepening(): boolean {
    return this.aims.deepensTo !== undefined && this.ceiling >= this.aims.deepensTo;
  }

  private get roundWork(): number {
    return this.news.reduce((sum, { work }) => sum + work, 0);
  }

  private get roundProgress(): number {
    const { length } = this.prefixes;
    const done = this.news.reduce((sum, { progress }) => sum + progress, 0) / length;
    // Later branches find more of the board asleep, so they take less.
    return length === 1 ? done : 1 - (1 - done) ** 2;
  }

  /** How many times the work of this round the last is expected to take. */
  private get laterGrowth(): number {
    if (!this.isDeepening) return 1;
    const rounds = this.ceiling - Math.max(this.bestWorth + 1, this.aims.deepensTo as number);
    return ROUND_GROWTH ** (Number.isFinite(this.ceiling) ? rounds : UNKNOWN_ROUNDS);
  }
}
