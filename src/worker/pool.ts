import { badArgument, checkInteger, checkOptionNames, isRecord } from "../core/arguments.js";
import type { Cell, Result } from "../core/types.js";
import { isSearchGame } from "../games/game.js";
import { checkGameName, GAMES, type GameName, type InputOf, type OptionsOf, type ResultOf } from "../games/index.js";
import type { SearchOptions } from "../search/types.js";
import { checkSignal, type Signal } from "./abort.js";
import { Bundles } from "./bundles.js";
import { isLimited, type Job } from "./job.js";
import { coreCount } from "./spawn.js";
import { isWorthSharing, solveTogether } from "./team.js";
import { Threads } from "./threads.js";

export const MAX_THREADS = 256;

export interface PoolOptions {
  /** One a core by default. Each starts when it is first needed. */
  threads?: number;
}

/** The host's own `AbortSignal`, in a project whose types have one. */
type HostSignal = typeof globalThis extends { AbortSignal: { prototype: infer Own } } ? Own : Signal;

type PoolOptionsOf<Name extends GameName> = OptionsOf<Name> & { signal?: HostSignal };

/** The games that take `trace`, which fills in the rest of their result. */
type TracedName = { [Name in GameName]: "trace" extends keyof OptionsOf<Name> ? Name : never }[GameName];

export interface Pool {
  /** As the game's own solve call, off this thread. An abort rejects with the signal's reason. */
  solve<Name extends TracedName>(
    game: Name,
    puzzle: InputOf<Name>,
    options: PoolOptionsOf<Name> & { trace: true },
  ): Promise<Required<ResultOf<Name>>>;
  solve<Name extends GameName>(
    game: Name,
    puzzle: InputOf<Name>,
    options?: PoolOptionsOf<Name>,
  ): Promise<ResultOf<Name>>;
  /** Ends the workers. Work that is pending, and any later call, rejects with the code `pool-closed`. */
  close(): Promise<void>;
}

/** The pool as the front ends use it: they do not know a game's own types. */
export interface AnyPool extends Pick<Pool, "close"> {
  /** With `reviewed`, the result is a review of those moves. */
  solve(game: unknown, puzzle: unknown, options?: unknown, reviewed?: Cell[]): Promise<Result>;
}

/** A pool of workers, for Node and browsers alike. While idle it does not keep Node alive. */
export function createPool(options?: PoolOptions): Pool {
  const { solve, close } = openPool(options);
  return { solve: (game: unknown, puzzle: unknown, given?: unknown) => solve(game, puzzle, given), close } as Pool;
}

export function openPool(options?: PoolOptions): AnyPool {
  const { threads: count = Math.min(coreCount(), MAX_THREADS) } = checkOptionNames(options, ["threads"]);
  const threads = new Threads(checkInteger("threads", count, 1, MAX_THREADS));
  const bundles = new Bundles(threads);

  async function solve(name: unknown, puzzle: unknown, given: unknown = {}, reviewed?: Cell[]): Promise<Result> {
    const gameName = checkGameName(name);
    const game = GAMES[gameName];
    if (!isRecord(given)) throw badArgument("options", "an object", given);
    const { signal: givenSignal, ...rest } = given;
    const signal = checkSignal(givenSignal);
    signal?.throwIfAborted();
    const settings: SearchOptions = game.checkOptions(rest);
    const { onProgress, ...options } = settings;
    // A thread runs this thread's module, so only here is it known why there is none.
    game.kernel.chooseEngine(settings.engine);
    // The caller may change its arrays before a thread is free.
    const job: Job = {
      game: gameName,
      input: typeof puzzle === "string" ? puzzle : game.copy(puzzle),
      options,
      reviewed,
    };

    // Reading a quick puzzle here would take a good part of the time that solving it does.
    const isTimed = settings.timeLimitMs !== undefined;
    if (isTimed || game.effortOf(settings) !== "instant")
      job.input = typeof puzzle === "string" ? game.parse(puzzle) : job.input;
    const effort = game.effortOf(settings, typeof job.input === "string" ? undefined : job.input);
    if (effort === "instant" && !signal && !onProgress) return bundles.solve(job);
    if (threads.count > 1 && effort !== "instant" && isSearchGame(game)) {
      const problem = game.pose(job.input, settings);
      if (isWorthSharing(effort, problem)) return solveTogether(threads, job, problem, signal);
    }
    return threads.borrow(async (thread) => {
      await thread.prepare([gameName], isLimited(job));
      return thread.ask("solve", { job, reports: !!onProgress }, onProgress);
    }, signal);
  }

  return { solve, close: () => threads.close() };
}
