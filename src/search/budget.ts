// The clock of one solve: its limits, and its reports of progress.

import { endSlice, now, WORK_PER_MS } from "../core/clock.js";
import type { Limits, Progress } from "./options.js";
import type { SearchState } from "./state.js";

const REPORT_EVERY_MS = 50;
/** The search runs this many times as long as a report takes, so that being watched costs it under a tenth. */
const SEARCH_PER_REPORT = 15;
/** The final line may have larger groups than the first, and so take this much longer to replay. */
const REPLAY_MARGIN = 1.5;

export interface BudgetLimits extends Limits {
  /**
   * The default budget, or the quota of one opening in a multi-line search. Unlike `maxPositions`, a search may plan to
   * fill it.
   */
  maxWork?: number;
}

export interface Reporter {
  report(state: SearchState, progress: Progress): void;
  /** A guess at how long the first report takes. Later ones are paced by the time that the last one took. */
  firstCostMs?(state: SearchState): number;
}

export class Budget {
  readonly timeLimitMs: number;
  readonly maxPositions: number;
  readonly maxWork: number;
  private readonly reporter: Reporter | undefined;
  private readonly startedAt: number;
  private keptBackMs = 0;
  private nextReportMs: number | undefined;

  constructor(limits: BudgetLimits, startedAt: number, reporter?: Reporter) {
    this.timeLimitMs = limits.timeLimitMs ?? Number.POSITIVE_INFINITY;
    this.maxPositions = limits.maxPositions ?? Number.POSITIVE_INFINITY;
    this.maxWork = limits.maxWork ?? Number.POSITIVE_INFINITY;
    this.reporter = reporter;
    this.startedAt = startedAt;
  }

  get isTimed(): boolean {
    return this.timeLimitMs !== Number.POSITIVE_INFINITY;
  }

  get isFinite(): boolean {
    return Math.min(this.timeLimitMs, this.maxPositions, this.maxWork) !== Number.POSITIVE_INFINITY;
  }

  /** Infinite if there is no time limit, and then the clock is not read. */
  get msLeft(): number {
    return this.isTimed ? Math.max(0, this.timeLimitMs - this.keptBackMs - (now() - this.startedAt)) : this.timeLimitMs;
  }

  /** Whether time is the only limit. Only then may it shape the search, and not just cut it short. */
  get isTimedAlone(): boolean {
    return this.isTimed && Math.min(this.maxPositions, this.maxWork) === Number.POSITIVE_INFINITY;
  }

  /**
   * Sets time aside for replaying the final line, which must fit in the limit too. That is taken to cost `times` runs
   * of `trial`.
   */
  keepBackFor(trial: () => void, times: number): void {
    const before = this.msLeft;
    if (!this.isTimed || before === 0 || this.keptBackMs > 0) return;
    trial();
    this.keptBackMs = (before - this.msLeft) * times * REPLAY_MARGIN;
  }

  isSpent({ positions, work }: Pick<SearchState, "positions" | "work">): boolean {
    return positions >= this.maxPositions || work >= this.maxWork || this.msLeft === 0;
  }

  /** Runs slices until one says that the search is over, or the budget is spent. Returns whether it is over. */
  run(state: SearchState, slice: (maxPositions: number) => boolean): boolean {
    while (!this.isSpent(state)) {
      const workBefore = state.work;
      if (slice(this.maxPositions)) return true;
      endSlice((state.work - workBefore) / WORK_PER_MS);
      this.reportIfDue(state);
    }
    return false;
  }

  /** A budget for one part of this search, with the same deadline. `onSlice` is called whenever a report may be due. */
  part(limits: BudgetLimits, onSlice: (state: SearchState) => void): Budget {
    const reporter = this.reporter && { report: onSlice };
    const part = new Budget({ ...limits, timeLimitMs: this.timeLimitMs }, this.startedAt, reporter);
    part.keptBackMs = this.keptBackMs;
    return part;
  }

  reportIfDue(state: SearchState): void {
    if (!this.reporter) return;
    const elapsedMs = now() - this.startedAt;
    this.nextReportMs ??= SEARCH_PER_REPORT * (this.reporter.firstCostMs?.(state) ?? 0);
    if (elapsedMs < this.nextReportMs) return;
    const { positions, work } = state;
    const spent = Math.max(positions / this.maxPositions, work / this.maxWork, elapsedMs / this.timeLimitMs);
    const done = this.isFinite ? spent : state.progress;
    const remainingMs = done > 0 ? (elapsedMs * Math.max(0, 1 - done)) / done : null;
    this.reporter.report(state, { positions, elapsedMs, remainingMs });
    const costMs = now() - this.startedAt - elapsedMs;
    this.nextReportMs = elapsedMs + Math.max(REPORT_EVERY_MS, SEARCH_PER_REPORT * costMs);
  }
}
