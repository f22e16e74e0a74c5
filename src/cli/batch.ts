// JSON Lines in, JSON Lines out, in order. Only a window of lines is held, so reading waits for the work and the reader.

import { badArgument, isRecord } from "../core/arguments.js";
import { now } from "../core/clock.js";
import { errorToData, TilefallError } from "../core/errors.js";
import type { EngineOptions, Result } from "../core/types.js";
import { count } from "../core/wording.js";
import { caveatOf, isProven } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";
import { isQuick } from "../worker/job.js";
import type { JobPool } from "../worker/pool.js";
import { openPool } from "../worker/pool.js";
import { coreCount } from "../worker/spawn.js";
import { checkKeys, parseBatchLine } from "./batch-line.js";
import { nameOf } from "./input.js";
import { type FileLine, OVERLONG, readLines } from "./lines.js";
import { OutputClosed, print, warn } from "./output.js";
import { INTERRUPTED, reportError, statusOf } from "./report.js";

const WINDOW_LINES_PER_THREAD = 256;
const WINDOW_CHARACTERS: number = 16 * 1024 * 1024;
/** Workers start once this thread has solved for as long as their start-up takes, and only for puzzles that outweigh a message. */
const POOL_AFTER_MS = 50;
const POOL_MS_PER_PUZZLE = 0.05;

interface Slot {
  characters: number;
  output?: string;
}

export async function runBatch(
  game: GameName,
  paths: string[],
  options: EngineOptions,
  threads?: number,
): Promise<number> {
  const batch = new Batch(game, options, threads);
  const interrupted = new Promise((resolve) => process.once("SIGINT", resolve)).then(() => batch.interrupt());
  const readAll = async (): Promise<void> => {
    for (const path of paths) await batch.read(path);
  };
  try {
    await Promise.race([readAll(), interrupted]);
    await batch.waitUntil(() => batch.isDrained);
  } catch (error) {
    if (!(error instanceof OutputClosed)) throw error;
  } finally {
    process.removeAllListeners("SIGINT");
    await batch.close();
  }
  return batch.finish();
}

class Batch {
  private readonly name: GameName;
  private readonly defaults: EngineOptions;
  private readonly threads: number;
  private readonly isForced: boolean;
  private readonly window: Slot[] = [];
  private pool: JobPool | undefined;
  private characters = 0;
  private solvedHere = 0;
  private spentHereMs = 0;
  private status = 0;
  private failures = 0;
  private unproven = 0;
  private writeFailure: unknown;
  private readonly waiters: (() => void)[] = [];
  private readonly interruption: AbortController = new AbortController();

  constructor(name: GameName, defaults: EngineOptions, threads: number | undefined) {
    this.name = name;
    this.defaults = defaults;
    this.threads = threads ?? coreCount();
    this.isForced = threads !== undefined;
    if (this.isForced && this.threads > 1) this.pool = openPool({ threads });
  }

  get isDrained(): boolean {
    return this.window.length === 0;
  }

  private get isInterrupted(): boolean {
    return this.interruption.signal.aborted;
  }

  /** Each search that has begun gives its best line so far, and each line that waits for a thread gives an error. */
  interrupt(): void {
    this.interruption.abort(new TilefallError("pool-closed", "interrupted before this line was solved"));
    process.stdin.destroy();
  }

  async read(path: string): Promise<void> {
    const hasRoom = (): boolean =>
      this.window.length < WINDOW_LINES_PER_THREAD * this.threads && this.characters < WINDOW_CHARACTERS;
    let number = 0;
    try {
      for await (const lines of readLines(path)) {
        for (const line of lines) {
          if (this.isInterrupted) return;
          number++;
          if (line === OVERLONG || line.trim() !== "") this.start(line, number);
          await this.waitUntil(hasRoom);
        }
      }
    } catch (error) {
      if (this.writeFailure) throw error;
      if (this.isInterrupted) return;
      this.status = Math.max(this.status, reportError(error, { name: nameOf(path) }));
    }
  }

  async waitUntil(isReady: () => boolean): Promise<void> {
    while (!this.writeFailure && !isReady()) {
      await new Promise<void>((resolve) => this.waiters.push(resolve));
    }
    if (this.writeFailure) throw this.writeFailure;
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }

  /** Gives the exit status. */
  finish(): number {
    if (this.failures > 0) warn(`${count(this.failures, "line")} gave an error`);
    if (this.unproven > 0) warn(`${count(this.unproven, "score")} not proven optimal`);
    return this.isInterrupted ? INTERRUPTED : this.status;
  }

  private async start(line: FileLine, number: number): Promise<void> {
    const slot: Slot = { characters: line === OVERLONG ? 0 : line.length };
    this.window.push(slot);
    this.characters += slot.characters;
    let name: unknown;
    try {
      const entry = parseBatchLine(line);
      if (typeof entry.name === "object" && entry.name !== null)
        throw badArgument("name", "a string or a number", entry.name);
      name = entry.name;
      checkKeys(entry);
      const options = this.optionsOf(entry);
      const result = await this.solve(entry.input, options);
      const caveat = caveatOf(GAMES[this.name], entry.input, options, result);
      if (caveat) warn(`line ${number}: ${caveat}`);
      if (!isProven(result)) this.unproven++;
      slot.output = JSON.stringify({ name, ...result });
    } catch (thrown) {
      // Once the reader has gone, the pool is closed on the lines still in it.
      if (this.writeFailure) return;
      const error = errorToData(thrown);
      this.failures++;
      this.status = Math.max(this.status, statusOf(error.code));
      slot.output = JSON.stringify({ name, line: number, error });
    }
    if (slot !== this.window[0]) return;
    // A bundle's results arrive together, and leave in one write. One from this thread must not wait for the next solve.
    if (this.pool) queueMicrotask(() => this.flush());
    else this.flush();
  }

  private optionsOf({ input, options: own = {} }: Record<string, unknown>): EngineOptions {
    if (input === undefined) throw badArgument("input", "a puzzle", input);
    if (!isRecord(own)) throw badArgument("options", "an object", own);
    return GAMES[this.name].checkOptions({ ...this.defaults, ...own });
  }

  private solve(input: unknown, options: EngineOptions): Result | Promise<Result> {
    const game = GAMES[this.name];
    const isBusy = this.spentHereMs > POOL_AFTER_MS + this.solvedHere * POOL_MS_PER_PUZZLE;
    const job = { game: this.name, input: typeof input === "string" ? input : game.copy(input), options };
    // A long solve on this thread would leave Ctrl-C unheard.
    if ((isBusy && this.threads > 1) || !isQuick(job)) this.pool ??= openPool({ threads: this.threads });
    if (this.pool) return this.pool.run(job, { signal: this.interruption.signal, keepsWork: true });

    const startedAt = now();
    const result = game.solve(job.input, options, startedAt);
    this.spentHereMs += now() - startedAt;
    this.solvedHere++;
    return result;
  }

  private flush(): void {
    const pending = this.window.findIndex((slot) => slot.output === undefined);
    const ready = this.window.splice(0, pending < 0 ? this.window.length : pending);
    for (const slot of ready) this.characters -= slot.characters;
    try {
      if (ready.length > 0 && !this.writeFailure) print(ready.map((slot) => slot.output).join("\n"));
    } catch (error) {
      this.writeFailure = error;
    }
    for (const wake of this.waiters.splice(0)) wake();
  }
}
