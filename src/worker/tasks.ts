// The work that a thread can be asked for.

import { now } from "../core/clock.js";
import type { ErrorData } from "../core/errors.js";
import { errorToData } from "../core/errors.js";
import type { Result } from "../core/types.js";
import type { Line, Outcome, Prefix } from "../search/problem.js";
import { Share } from "../search/share.js";
import type { Openings } from "../search/survey.js";
import type { SearchOptions } from "../search/types.js";
import { explainTrap } from "../wasm/load.js";
import type { Job } from "./job.js";
import { poseJob, runJob } from "./job.js";

type Report = (progress: unknown) => void;

/** How a task, or one puzzle of many, ended. */
export type Settled<Value> = { value: Value } | { error: ErrorData };

export const GREETING = "tilefall";

let share: Share | undefined;

export const TASKS = {
  /** Shows that the thread has started, and is ours. */
  greet: (_: undefined): string => GREETING,

  solve({ job, reports }: { job: Job; reports: boolean }, report: Report): Result {
    const options: SearchOptions = reports ? { ...job.options, onProgress: report } : job.options;
    return runJob({ ...job, options }, now());
  },

  /** The answer is JSON, which crosses between threads faster than many small objects do. */
  solveMany(jobs: Job[]): string {
    return JSON.stringify(jobs.map((job) => settle(() => runJob(job, now()))));
  },

  /** The search began `spentMs` ago. */
  joinSearch({ job, spentMs }: { job: Job; spentMs: number }, report: Report): void {
    const startedAt = now() - spentMs;
    share = new Share(poseJob(job), startedAt, report);
  },

  planBranches: (wanted: number): Outcome & { prefixes: Prefix[] } => currentShare().planBranches(wanted),
  searchBranch: ({ prefix, toBeat }: { prefix: Prefix; toBeat: number }): Outcome =>
    currentShare().searchBranch(prefix, toBeat),
  runStint: ({ seat, best }: { seat: number; best: Line }): Outcome & { isOutOfTime: boolean } =>
    currentShare().runStint(seat, best),
  survey: ({ openings, seat, seats }: { openings: Openings; seat: number; seats: number }): Outcome =>
    currentShare().survey(openings, seat, seats),

  /** The leader is given the outcome, and turns it into the result. */
  leaveSearch(outcome: Outcome | undefined): Result | undefined {
    const left = currentShare();
    share = undefined;
    left.close();
    return outcome && left.confirm(outcome);
  },
};

export type Tasks = typeof TASKS;

export function settle<Value>(work: () => Value): Settled<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: errorToData(explainTrap(error)) };
  }
}

function currentShare(): Share {
  if (!share) throw new Error("this thread has joined no search");
  return share;
}
