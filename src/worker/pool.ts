import { badArgument, checkInteger, checkOptionNames, isRecord } from "../core/arguments.js";
import type { Result } from "../core/types.js";
import { checkGameName, GAMES, type GameName, type InputOf, type OptionsOf, type ResultOf } from "../games/index.js";
import type { SearchOptions } from "../search/types.js";
import { checkSignal, type Signal, type Stopping } from "./abort.js";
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

/** How a job is followed, and stopped. */
export interface Watch extends Stopping, Pick<SearchOptions, "onProgress"> {}

/** The pool as the front ends use it: they check their own options, and do not know a game's types. */
export interface JobPool extends Pick<Pool, "close"> {
  run<Asked extends Job>(job: Asked, watch?: Watch): Promise<ResultFor<Asked>>;
}

/** A pool of workers, for Node and browsers alike. While idle it does not keep Node alive. */
export function createPool(options?: PoolOptions): Pool {
  const { run, close } = openPool(options);
  async function solve(name: unknown, puzzle: unknown, given: unknown = {}): Promise<Result> {
    const game = checkGameName(name);
    if (!isRecord(given)) throw badArgument("options", "an object", given);
    const { signal: givenSignal, ...rest } = given;
    const signal = checkSignal(givenSignal);
    signal?.throwIfAborted();
    const { onProgress, ...settings }: SearchOptions = GAMES[game].checkOptions(rest);
    // The caller may change its arrays before a thread is free.
    const input = typeof puzzle === "string" ? puzzle : GAMES[game].copy(puzzle);
    return run({ game, input, options: settings }, { signal, onProgress });
  }
  return { solve, close } as Pool;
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
    const job = isWorthReading ? { ...given, input: game.parse(input) } : given;
    const effort = game.effortOf(options, typeof job.input === "string" ? undefined : job.input);
    if (effort === "instant" && !onProgress && (!signal || keepsWork)) return bundles.solve(job);
    if (game.kind === "tap") {
      const problem = game.pose(job.input, { ...options, onProgress });
      const threadCount = isWorthSharing(effort, problem) ? threads.count : 1;
      if (threadCount > 1 || onProgress || keepsWork) return solveAsTeam(threads, threadCount, job, problem, watch);
    }
    return threads.borrow(async (thread) => {
      await thread.prepare([game.kernel], isLimited(job));
      return thread.ask("solve", [job]);
    }, signal);
  }

  return { run: run as JobPool["run"], close: () => threads.close() };
}
