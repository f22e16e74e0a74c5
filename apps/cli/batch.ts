// JSON Lines in, JSON Lines out, in order. Only a window of lines is held, so reading waits for the work and the reader.

import { badArgument, isRecord } from "../../src/core/arguments.js";
import { errorToData, TilefallError } from "../../src/core/errors.js";
import { count } from "../../src/core/wording.js";
import { nameOf } from "../terminal/input.js";
import { OutputClosed, print, warn } from "../terminal/output.js";
import { INTERRUPTED, reportError, statusOf } from "../terminal/report.js";
import { checkKeys, type FileLine, OVERLONG, parseBatchLine, readLines } from "./batch-lines.js";

const WINDOW_LINES_PER_THREAD = 256;
const WINDOW_CHARACTERS: number = 16 * 1024 * 1024;

/** What a command does with the lines of a batch. */
export interface LineWork {
  /** The names of the options and rules of its game. */
  readonly settings: readonly string[];
  readonly threads: number;
  /** Whether it answers on other threads. */
  readonly isPooled: boolean;
  /** `options` are the line's own, unchecked. */
  answer(input: unknown, options: object, line: number, signal: AbortSignal): Promise<object>;
  close(): Promise<void>;
}

interface Slot {
  characters: number;
  output?: string;
}

export async function runBatch(paths: string[], work: LineWork): Promise<number> {
  const batch = new Batch(work);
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
    await work.close();
  }
  return batch.finish();
}

class Batch {
  private readonly work: LineWork;
  private readonly window: Slot[] = [];
  private characters = 0;
  private status = 0;
  private failures = 0;
  private writeFailure: unknown;
  private readonly waiters: (() => void)[] = [];
  private readonly interruption: AbortController = new AbortController();

  constructor(work: LineWork) {
    this.work = work;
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
      this.window.length < WINDOW_LINES_PER_THREAD * this.work.threads && this.characters < WINDOW_CHARACTERS;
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

  /** Gives the exit status. */
  finish(): number {
    if (this.failures > 0) warn(`${count(this.failures, "line")} gave an error`);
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
      checkKeys(entry, this.work.settings);
      const { input, options = {} } = entry;
      if (input === undefined) throw badArgument("input", "a puzzle", input);
      if (!isRecord(options)) throw badArgument("options", "an object", options);
      const result = await this.work.answer(input, options, number, this.interruption.signal);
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
    // A bundle's results arrive together, and leave in one write. One from this thread must not wait for the next line's.
    if (this.work.isPooled) queueMicrotask(() => this.flush());
    else this.flush();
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
