// Answers the boards' questions without freezing the page.

import { now } from "../core/clock.js";
import { TilefallError } from "../core/errors.js";
import type { Cell, Effort, Result } from "../core/types.js";
import { isSearchGame } from "../games/game.js";
import type { GameName } from "../games/index.js";
import { GAMES } from "../games/index.js";
import type { Stage } from "../games/steps.js";
import type { Limits, Progress, Summary } from "../search/types.js";
import { type Job, runJob } from "../worker/job.js";
import { openPool } from "../worker/pool.js";
import { coreCount } from "../worker/spawn.js";

const MAX_THREADS = 8;
/** Where a page forbids workers, a search gets only this long. */
export const BLOCKING_MS = 200;

/** The rest of a game, for the solver. */
export interface Task extends Job {
  /** `instant` runs on the page's thread, `short` on a worker, and `long` only when asked. */
  effort: Effort;
}

export interface Watch {
  timeLimitMs: number;
  signal: AbortSignal;
  onProgress(progress: Summary & Progress): void;
}

export interface Answer {
  result: Result;
  /** Whether it had only `BLOCKING_MS`. */
  wasHurried: boolean;
}

export function taskFor(game: GameName, stage: Stage, startFrom: Cell[] = []): Task {
  const { puzzle, options } = stage.question();
  return {
    game,
    input: puzzle,
    options: { ...options, ...(startFrom.length > 0 && { startFrom }) },
    effort: GAMES[game].effortOf(options, puzzle),
  };
}

export function runHere(task: Task, limits: Limits = {}): Result {
  return runJob({ ...task, options: { ...task.options, ...limits } }, now());
}

export async function runOnWorkers(task: Task, watch: Watch): Promise<Answer> {
  const { game, input, options, reviewed } = task;
  const isSearch = isSearchGame(GAMES[game]);
  // A pool of its own, so that one board never waits for another, and no worker outlives its work.
  const pool = openPool({ threads: Math.min(coreCount(), MAX_THREADS) });
  try {
    const given = { ...options, ...(isSearch ? watch : { signal: watch.signal }) };
    return { result: await pool.solve(game, input, given, reviewed), wasHurried: false };
  } catch (error) {
    if (!(error instanceof TilefallError && error.code === "worker-failure")) throw error;
    return { result: runHere(task, isSearch ? { timeLimitMs: BLOCKING_MS } : {}), wasHurried: isSearch };
  } finally {
    pool.close();
  }
}
