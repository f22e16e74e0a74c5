// The pool as the front ends use it: they check their own options, and do not know a game's types.

import { checkInteger, checkOptionNames } from "../../src/core/arguments.js";
import type { Result } from "../../src/core/types.js";
import type { SearchOptions } from "../../src/search/options.js";
import { puzzleOf } from "../games/game.js";
import { GAMES } from "../games/index.js";
import {
  checkLevelOptions,
  checkRateOptions,
  type GeneratedLevel,
  LEVEL_GAME,
  type LevelRating,
  levelKernel,
} from "../games/levels.js";
import type { Signal, Stopping } from "./abort.js";
import { Bundles } from "./bundles.js";
import { isLimited, isQuick, type Job, type ResultFor } from "./job.js";
import { coreCount } from "./spawn.js";
import { isWorthSharing, solveAsTeam } from "./team.js";
import { Threads } from "./threads.js";

export const MAX_THREADS = 256;

export interface PoolOptions {
  /** One a core by default. Each starts when it is first needed. */
  threads?: number;
}

/** How a job is followed, and stopped. */
export interface Watch extends Stopping, Pick<SearchOptions, "onProgress"> {}

export interface JobPool {
  threads: Threads;
  run<Asked extends Job>(job: Asked, watch?: Watch): Promise<ResultFor<Asked>>;
  close(): Promise<void>;
}

export function openPool(options?: PoolOptions): JobPool {
  const { threads: count = Math.min(coreCount(), MAX_THREADS) } = checkOptionNames(options, ["threads"]);
  const threads = new Threads(checkInteger("threads", count, 1, MAX_THREADS));
  const bundles = new Bundles(threads);

  async function run(given: Job, watch: Watch = {}): Promise<Result> {
    const { signal, onProgress, keepsWork } = watch;
    const { input, options } = given;
    const game = GAMES[given.game];
    // A thread runs this thread's module, so only here is it known why there is none.
    game.kernel.chooseEngine(options.engine);
    // Reading a quick puzzle here would take a good part of the time that solving it does.
    const isWorthReading = typeof input === "string" && (options.timeLimitMs !== undefined || !isQuick(given));
    const job = isWorthReading ? { ...given, input: game.parse(input, options) } : given;
    const effort = game.effortOf(options, typeof job.input === "string" ? undefined : job.input);
    if (effort === "instant" && !onProgress && (!signal || keepsWork)) return bundles.solve(job);
    if (game.kind === "search") {
      const problem = game.pose(job.input, { ...options, onProgress });
      const threadCount = isWorthSharing(effort, problem) ? threads.count : 1;
      if (threadCount > 1 || onProgress || keepsWork) return solveAsTeam(threads, threadCount, job, problem, watch);
    }
    return threads.borrow(async (thread) => {
      await thread.prepare([game.kernel], isLimited(job));
      return thread.ask("solve", [job]);
    }, signal);
  }

  return { threads, run: run as JobPool["run"], close: () => threads.close() };
}

export function rateOn(threads: Threads, input: unknown, options: unknown, signal?: Signal): Promise<LevelRating> {
  const settings = checkRateOptions(options);
  const level = puzzleOf(GAMES[LEVEL_GAME], input, settings);
  // A thread runs this thread's module, so only here is it known why there is none.
  levelKernel.chooseEngine(settings.engine);
  return threads.borrow(async (thread) => {
    await thread.prepare([levelKernel], false);
    return thread.ask("rateLevel", [level, settings]);
  }, signal);
}

export function generateOn(threads: Threads, options: unknown, signal?: Signal): Promise<GeneratedLevel> {
  const settings = checkLevelOptions(options);
  levelKernel.chooseEngine("wasm");
  return threads.borrow(async (thread) => {
    await thread.prepare([levelKernel, GAMES[LEVEL_GAME].kernel], false);
    return thread.ask("generateLevel", [settings]);
  }, signal);
}
