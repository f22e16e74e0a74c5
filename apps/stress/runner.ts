// Finds the first of many cases that fails. They are screened in batches, and a fresh process gives every verdict but a pass.

import { availableParallelism } from "node:os";
import { type Attempt, attempt, type Question, type Solution, screen } from "./solution.js";

const MAX_AT_ONCE = 8;
const MAX_BATCH = 500;
/** A batch is sized to take this long, or as long as a few start-ups. Longer ones would be slow to show a failure. */
const BATCH_MS = 800;
const STARTS_IN_BATCH = 4;
/** After this many suspects that a fresh process clears, each case gets a process of its own. */
const MAX_FALSE_ALARMS = 3;

export interface Case extends Question {
  puzzle: unknown;
  timeoutMs: number;
  /** By `performance.now()`. After it, the case is skipped. */
  dueAt: number;
  /** Its index in the plan. A case that shrinking made has none. */
  place?: number;
  /** Whether its time-out is too short to show a fault. */
  isHurried?: boolean;
  /** Whether any right solution is quick on it. */
  isSmall?: boolean;
}

export type Trial = Case & Attempt;

export interface Searched {
  /** The inputs that were run, in order, up to and including the match. */
  inputs: string[];
  match?: Trial;
}

interface Search {
  matches(trial: Trial): boolean;
  batchSize: number;
  isOver: boolean;
}

export class Runner {
  private readonly solution: Solution;
  private falseAlarms = 0;
  private startMs = Number.POSITIVE_INFINITY;

  constructor(solution: Solution) {
    this.solution = solution;
  }

  /** Several batches run at once, but their results are taken in order, so the first match is the same on any machine. */
  async findFirst(cases: Iterator<Case>, matches: Search["matches"]): Promise<Searched> {
    const search: Search = { matches, batchSize: 1, isOver: false };
    const atOnce = Math.min(MAX_AT_ONCE, availableParallelism());
    const running: Promise<Searched>[] = [];
    const inputs: string[] = [];
    try {
      while (true) {
        while (running.length < atOnce) {
          const batch = take(cases, this.canScreen ? search.batchSize : 1);
          if (batch.length === 0) break;
          running.push(this.runBatch(batch, search));
          // If this batch rejects while an earlier one is awaited, Node must not call that unhandled.
          running.at(-1)?.catch(() => undefined);
        }
        const outcome = await running.shift();
        inputs.push(...(outcome?.inputs ?? []));
        if (!outcome || outcome.match) return { inputs, match: outcome?.match };
      }
    } finally {
      search.isOver = true;
      this.solution.workspace.killAll();
      await Promise.allSettled(running);
    }
  }

  /** Runs one case in a fresh process. */
  async test(one: Case): Promise<Trial> {
    const trial = { ...one, ...(await attempt(this.solution, one, one.timeoutMs)) };
    if (trial.verdict === "passed") this.startMs = Math.min(this.startMs, trial.run.ms);
    return trial;
  }

  private get canScreen(): boolean {
    return this.solution.driver !== undefined && this.falseAlarms < MAX_FALSE_ALARMS;
  }

  private get batchMs(): number {
    return Math.max(BATCH_MS, Number.isFinite(this.startMs) ? STARTS_IN_BATCH * this.startMs : 0);
  }

  private async runBatch(batch: Case[], search: Search): Promise<Searched> {
    const inputs: string[] = [];
    const startedAt = performance.now();
    const inTime = (cases: Case[]): Case[] => cases.filter(({ dueAt }) => !search.isOver && performance.now() < dueAt);
    for (let rest = batch; rest.length > 0; rest = inTime(rest)) {
      const { driver } = this.solution;
      let isSuspect = false;
      if (rest.length > 1 && this.canScreen) {
        const timeoutMs = Math.min(2 * this.batchMs, ...rest.map((each) => each.timeoutMs));
        const { passed, wasCutOff } = await screen(this.solution, rest, timeoutMs);
        inputs.push(...rest.splice(0, passed).map(({ input }) => input));
        if (search.isOver || rest.length === 0 || (wasCutOff && passed > 0)) continue;
        isSuspect = !wasCutOff;
      }
      const trial = await this.test(rest.shift() as Case);
      inputs.push(trial.input);
      if (search.matches(trial)) return { inputs, match: trial };
      // The driver changes when the solution's own tests are left out, and then they were the cause.
      if (isSuspect && trial.verdict === "passed" && driver === this.solution.driver) this.falseAlarms++;
    }
    const fitting = Math.floor((inputs.length * this.batchMs) / (performance.now() - startedAt));
    // A batch grows at most eightfold, since later cases are larger and so slower than these.
    search.batchSize = Math.max(1, Math.min(MAX_BATCH, 8 * inputs.length, fitting));
    return { inputs };
  }
}

function take(cases: Iterator<Case>, count: number): Case[] {
  const taken: Case[] = [];
  while (taken.length < count) {
    const next = cases.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}
