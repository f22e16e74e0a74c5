// The work that a thread can be asked for.

import { interruptBy, now } from "../../src/core/clock.js";
import type { ErrorData } from "../../src/core/errors.js";
import { errorToData } from "../../src/core/errors.js";
import type { Result } from "../../src/core/types.js";
import { explainTrap } from "../../src/wasm/load.js";
import { generateLevel, rate } from "../games/levels.js";
import { GREETING } from "./greeting.js";
import type { Job } from "./job.js";
import { poseJob, runJob } from "./job.js";
import { Share } from "./share.js";

/** How a task, or one puzzle of many, ended. */
export type Settled<Value> = { value: Value } | { error: ErrorData };

/** The shared search that this thread has joined. */
let share: Share | undefined;
/** Sends progress to whoever asked for the running task. */
let report: (progress: unknown) => void;

/** In Node, a word of memory that the pool sets to interrupt the running task. */
const interruption: Int32Array | undefined = globalThis.process?.getBuiltinModule?.("node:worker_threads").workerData;

if (interruption) {
  interruptBy(() => {
    if (Atomics.load(interruption, 0)) throw new Error("interrupted");
  });
}

const TASKS = {
  greet: (): string => GREETING,

  /** After an interruption, drops what is left of that work. */
  reset(): void {
    share = undefined;
    interruption?.fill(0);
  },

  solve: (job: Job): Result => runJob(job, now()),

  /** The answer is JSON, which crosses between threads faster than many small objects do. */
  solveMany: (jobs: Job[]): string => JSON.stringify(jobs.map((job) => settle(() => runJob(job, now())))),

  rateLevel: rate,
  generateLevel,

  /** The search began `spentMs` ago. From now on, each method of its `Share` is a task too. */
  joinSearch(job: Job, spentMs: number): void {
    const startedAt = now() - spentMs;
    share = new Share(poseJob(job), startedAt, report);
  },
};

export type Tasks = typeof TASKS & Share;

export function perform(task: keyof Tasks, args: unknown[], onProgress: typeof report): Settled<unknown> {
  const owner = (task in TASKS ? TASKS : share) as Tasks;
  report = onProgress;
  if (task === "leave") share = undefined;
  return settle(() => Reflect.apply(owner[task], owner, args));
}

export function settle<Value>(work: () => Value): Settled<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: errorToData(explainTrap(error)) };
  }
}
