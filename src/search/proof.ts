// The account of one exact search, which one thread does as a single branch, or several share.

import type { Prefix } from "./session.js";
import { WORK_PER_MS } from "./work.js";

/** A branch whose share done is still too small for a double after this much work, below 10^-300, will never end. */
const TRIAL_WORK: number = 50 * WORK_PER_MS;

/** A part of the exact search, for one thread. */
export interface Branch {
  id: number;
  prefix: Prefix;
}

/** What a thread tells of its branch. */
export interface BranchNews {
  /** From 0 to 1, roughly, and the work that it took so far. */
  progress: number;
  work: number;
  state: "open" | "finished" | "given-up";
}

export class Proof {
  /** Whether no proof can come, for want of memory or of any time that there could be. */
  isGivenUp = false;
  private readonly prefixes: readonly Prefix[];
  /** The latest news of each branch that has been handed out. */
  private readonly news: BranchNews[] = [];
  private readonly heldBy: Map<number, Branch> = new Map();
  private finished = 0;

  constructor(prefixes: readonly Prefix[]) {
    this.prefixes = prefixes;
  }

  get isComplete(): boolean {
    return this.finished === this.prefixes.length;
  }

  /** A rough share that is done, from 0 to 1. */
  get progress(): number {
    const { length } = this.prefixes;
    const done = this.news.reduce((sum, { progress }) => sum + progress, 0) / length;
    // Later branches find more of the board asleep, so they take less.
    return length === 1 ? done : 1 - (1 - done) ** 2;
  }

  /** The work that all of it is expected to take. Infinite while there is no telling. */
  get expectedWork(): number {
    return this.news.reduce((sum, { work }) => sum + work, 0) / this.progress || Number.POSITIVE_INFINITY;
  }

  /** The branch that a seat has not finished, or else the next in the search's own order, if there is one. */
  branchFor(seat: number): Branch | undefined {
    const id = this.news.length;
    if (!this.heldBy.has(seat) && id < this.prefixes.length) {
      this.heldBy.set(seat, { id, prefix: this.prefixes[id] });
      this.news.push({ progress: 0, work: 0, state: "open" });
    }
    return this.isGivenUp ? undefined : this.heldBy.get(seat);
  }

  hear(seat: number, news: BranchNews): void {
    const branch = this.heldBy.get(seat);
    if (!branch) return;
    this.news[branch.id] = news;
    this.isGivenUp ||= news.state === "given-up" || (news.progress === 0 && news.work > TRIAL_WORK);
    if (news.state !== "finished") return;
    this.heldBy.delete(seat);
    this.finished++;
  }
}
