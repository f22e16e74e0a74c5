// Solves the lines of a batch: on this thread while that is quicker, and then on workers.

import { now } from "../../src/core/clock.js";
import type { EngineOptions, Result } from "../../src/core/types.js";
import { count } from "../../src/core/wording.js";
import { caveatOf, isProven } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";
import { isQuick } from "../pool/job.js";
import { type JobPool, openPool } from "../pool/job-pool.js";
import { coreCount } from "../pool/spawn.js";
import { warn } from "../terminal/output.js";
import { type LineWork, runBatch } from "./batch.js";

/** Workers start once this thread has solved for as long as their start-up takes, and only for puzzles that outweigh a message. */
const POOL_AFTER_MS = 50;
const POOL_MS_PER_PUZZLE = 0.05;

export async function solveBatch(
  game: GameName,
  paths: string[],
  defaults: EngineOptions,
  threads?: number,
): Promise<number> {
  const solver = new LineSolver(game, defaults, threads);
  const status = await runBatch(paths, solver);
  if (solver.unproven > 0) warn(`${count(solver.unproven, "score")} not proven optimal`);
  return status;
}

class LineSolver implements LineWork {
  readonly threads: number;
  unproven = 0;
  private readonly name: GameName;
  private readonly defaults: EngineOptions;
  private pool: JobPool | undefined;
  private solvedHere = 0;
  private spentHereMs = 0;

  constructor(name: GameName, defaults: EngineOptions, threads: number | undefined) {
    this.name = name;
    this.defaults = defaults;
    this.threads = threads ?? coreCount();
    if ((threads ?? 1) > 1) this.pool = openPool({ threads });
  }

  get settings(): readonly string[] {
    return GAMES[this.name].settings;
  }

  get isPooled(): boolean {
    return this.pool !== undefined;
  }

  async answer(input: unknown, own: object, line: number, signal: AbortSignal): Promise<Result> {
    const game = GAMES[this.name];
    const options = game.checkOptions({ ...this.defaults, ...own });
    const result = await this.solve(input, options, signal);
    const caveat = caveatOf(game, input, options, result);
    if (caveat) warn(`line ${line}: ${caveat}`);
    if (!isProven(result)) this.unproven++;
    return result;
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }

  private solve(input: unknown, options: EngineOptions, signal: AbortSignal): Result | Promise<Result> {
    const game = GAMES[this.name];
    const isBusy = this.spentHereMs > POOL_AFTER_MS + this.solvedHere * POOL_MS_PER_PUZZLE;
    const job = { game: this.name, input: typeof input === "string" ? input : game.copy(input, options), options };
    // A long solve on this thread would leave Ctrl-C unheard.
    if ((isBusy && this.threads > 1) || !isQuick(job)) this.pool ??= openPool({ threads: this.threads });
    if (this.pool) return this.pool.run(job, { signal, keepsWork: true });

    const startedAt = now();
    const result = game.solve(job.input, options, startedAt);
    this.spentHereMs += now() - startedAt;
    this.solvedHere++;
    return result;
  }
}
