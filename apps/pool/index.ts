import type { Result } from "../../src/core/types.js";
import type { SearchOptions } from "../../src/search/options.js";
import { checkGameName, GAMES, type GameName, type InputOf, type OptionsOf, type ResultOf } from "../games/index.js";
import type { GeneratedLevel, GenerateLevelOptions, LEVEL_GAME, LevelRating, RateOptions } from "../games/levels.js";
import { type Signal, splitSignal } from "./abort.js";
import { generateOn, openPool, type PoolOptions, rateOn } from "./job-pool.js";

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
  /** These two are the library's calls of the same names, each on one thread. */
  rateLevel(level: InputOf<typeof LEVEL_GAME>, options?: RateOptions & { signal?: HostSignal }): Promise<LevelRating>;
  generateLevel(options?: GenerateLevelOptions & { signal?: HostSignal }): Promise<GeneratedLevel>;
  /** Ends the workers. Work that is pending, and any later call, rejects with the code `pool-closed`. */
  close(): Promise<void>;
}

/** A pool of workers, for Node and browsers alike. While idle it does not keep Node alive. */
export function createPool(options?: PoolOptions): Pool {
  const { threads, run, close } = openPool(options);
  async function solve(name: unknown, puzzle: unknown, given?: unknown): Promise<Result> {
    const game = checkGameName(name);
    const [rest, signal] = splitSignal(given);
    const { onProgress, ...settings }: SearchOptions = GAMES[game].checkOptions(rest);
    // The caller may change its arrays before a thread is free.
    const input = typeof puzzle === "string" ? puzzle : GAMES[game].copy(puzzle, settings);
    return run({ game, input, options: settings }, { signal, onProgress });
  }
  return {
    solve: solve as Pool["solve"],
    rateLevel: async (level, given) => rateOn(threads, level, ...splitSignal(given)),
    generateLevel: async (given) => generateOn(threads, ...splitSignal(given)),
    close,
  };
}

export type { PoolOptions } from "./job-pool.js";
