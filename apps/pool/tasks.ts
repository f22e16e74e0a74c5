// The work that a thread can be asked for, and the messages that carry it. A thread answers one request at a time.

import { interruptBy, now } from "../../src/core/clock.js";
import { type ErrorData, errorToData } from "../../src/core/errors.js";
import type { Result } from "../../src/core/types.js";
import { explainTrap, type WasmModule } from "../../src/wasm/load.js";
import { generateLevel, rate } from "../games/levels.js";
import { GREETING, type Job, poseJob, runJob } from "./job.js";
import { Member } from "./member.js";

/** How a task, or one puzzle of many, ended. */
export type Settled<Value> = { value: Value } | { error: ErrorData };

export type Tasks = typeof TASKS & Member;

export type TaskName = keyof Tasks;
export type TaskArgs<Name extends TaskName> = Parameters<Tasks[Name]>;
export type TaskOutput<Name extends TaskName> = ReturnType<Tasks[Name]>;

export type Request = { name: string; module: WasmModule } | { task: TaskName; args: unknown[] };

export type Reply = Settled<unknown> | { progress: unknown };

/** The shared search that this thread has joined. */
let member: Member | undefined;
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
    member = undefined;
    interruption?.fill(0);
  },

  solve: (job: Job): Result => runJob(job, now()),

  /** The answer is JSON, which crosses between threads faster than many small objects do. */
  solveMany: (jobs: Job[]): string => JSON.stringify(jobs.map((job) => settle(() => runJob(job, now())))),

  rateLevel: rate,
  generateLevel,

  /** The search began `spentMs` ago. From now on, each method of its `Member` is a task too. */
  joinSearch(job: Job, spentMs: number): void {
    const startedAt = now() - spentMs;
    member = new Member(poseJob(job), startedAt, report);
  },
};

export function perform(task: keyof Tasks, args: unknown[], onProgress: typeof report): Settled<unknown> {
  const owner = (task in TASKS ? TASKS : member) as Tasks;
  report = onProgress;
  if (task === "leave") member = undefined;
  return settle(() => Reflect.apply(owner[task], owner, args));
}

export function settle<Value>(work: () => Value): Settled<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: errorToData(explainTrap(error)) };
  }
}
