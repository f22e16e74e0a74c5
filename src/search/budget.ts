// The clock of one solve: its limits, and its reports of progress.

import { countWork, now } from "../core/clock.js";
import { type Line, type SearchState, SLICE_MS } from "./session.js";
import type { Limits, Progress } from "./types.js";

const REPORT_EVERY_MS = 50;
/** The last line may have larger groups than the first, and so take longer to check. */
const CHECK_ALLOWANCE = 1.5;

export type Reporter = (line: Line, progress: Progress) => void;

export class Budget {
  readonly timeLimitMs: number;
  readonly maxPositions: number;
  private readonly report: Reporter | undefined;
  private readonly startedAt: number;
  private keptBackMs = 0;
  private nextReportMs = 0;

  constructor(limits: Limits, startedAt: number, report?: Reporter) {
    this.timeLimitMs = limits.timeLimitMs ?? Number.POSITIVE_INFINITY;
    this.maxPositions = limits.maxPositions ?? Number.POSITIVE_INFINITY;
    this.report = report;
    this.startedAt = startedAt;
  }

  get isTimed(): boolean {
    return this.timeLimitMs !== Number.POSITIVE_INFINITY;
  }

  get isFinite(): boolean {
    return this.isTimed || this.maxPositions !== Number.POSITIVE_INFINITY;
  }

  /** Infinite if there is no time limit, and then the clock is not read. */
  get msLeft(): number {
    return this.isTimed ? Math.max(0, this.timeLimitMs - this.keptBackMs - (now() - this.startedAt)) : this.timeLimitMs;
  }

  /** Whether time is the only limit. Only then may it shape the search, and not just cut it short. */
  get isTimedAlone(): boolean {
    return this.isTimed && this.maxPositions === Number.POSITIVE_INFINITY;
  }

  /** Runs the check of a first line, and sets time aside for that of the last, which must fit in the limit too. */
  keepBackFor(check: () => void): void {
    const before = this.msLeft;
    check();
    if (this.isTimed) this.keptBackMs = (before - this.msLeft) * CHECK_ALLOWANCE;
  }

  isSpent(positions: number): boolean {
    return positions >= this.maxPositions || this.msLeft === 0;
  }

  /** Runs slices until one says that the work is done, or the budget is spent. Returns whether the work is done. */
  run(state: SearchState, slice: (maxPositions: number) => boolean, sliceMs: number = SLICE_MS): boolean {
    while (!this.isSpent(state.positions)) {
      if (slice(this.maxPositions)) return true;
      countWork(sliceMs);
      this.reportIfDue(state);
    }
    return false;
  }

  /** For a part of the work: this many positions, within the same time. `onDue` is called when a report may be. */
  part(maxPositions: number, onDue: (positions: number) => void): Budget {
    const report: Reporter = (_, { positions }) => onDue(positions);
    const part = new Budget({ timeLimitMs: this.timeLimitMs, maxPositions }, this.startedAt, this.report && report);
    part.keptBackMs = this.keptBackMs;
    return part;
  }

  reportIfDue(state: SearchState): void {
    if (!this.report) return;
    const elapsedMs = now() - this.startedAt;
    if (elapsedMs < this.nextReportMs) return;
    this.nextReportMs = elapsedMs + REPORT_EVERY_MS;
    const { positions } = state;
    const done = this.isFinite ? Math.max(positions / this.maxPositions, elapsedMs / this.timeLimitMs) : state.progress;
    const remainingMs = done > 0 ? (elapsedMs * Math.max(0, 1 - done)) / done : null;
    this.report(state.best, { positions, elapsedMs, remainingMs });
  }
}
