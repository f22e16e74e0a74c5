// Lends threads out, one borrower at a time.

import { TilefallError } from "../../src/core/errors.js";
import { onAbort, type Signal } from "./abort.js";
import { Thread } from "./handle.js";

/** What a helper's work is stopped with, when a call needs its thread. */
export const RECALLED: Error = new Error("a call is waiting for this thread");

interface Waiter {
  resolve(thread: Thread): void;
  reject(reason: unknown): void;
}

export class Threads {
  readonly count: number;
  private readonly all: Thread[];
  private readonly free: Thread[];
  private readonly calls: Set<Waiter> = new Set();
  private readonly helpers: Set<Waiter> = new Set();
  /** The threads that a search could do without. */
  private readonly recallable: Set<Thread> = new Set();
  /** How many threads have been recalled, and are not yet back. */
  private recalled = 0;
  private closedWith: TilefallError | undefined;

  constructor(count: number) {
    this.count = count;
    this.all = Array.from({ length: count }, () => new Thread());
    this.free = [...this.all];
  }

  /**
   * Runs `work` once a thread is free. `signal` ends the wait or the work. A search's helper also has `unwanted`, which only
   * ends the wait, and it waits behind every call.
   */
  async borrow<Value>(work: (thread: Thread) => Promise<Value>, signal?: Signal, unwanted?: Signal): Promise<Value> {
    signal?.throwIfAborted();
    this.checkOpen();
    const thread = await (this.free.pop() ?? this.waitForThread(signal, unwanted));
    const unwatch = onAbort(signal, () => thread.stop(signal?.reason));
    try {
      signal?.throwIfAborted();
      this.checkOpen();
      thread.lend();
      return await work(thread);
    } finally {
      unwatch();
      const [next] = this.calls.size > 0 ? this.calls : this.helpers;
      if (next) next.resolve(thread);
      else this.free.push(thread);
    }
  }

  /** Runs a helper's work, and stops it with `RECALLED` as soon as a call is waiting. */
  async whileSpare(thread: Thread, work: () => Promise<void>): Promise<void> {
    this.recallable.add(thread);
    this.recall();
    try {
      await work();
    } finally {
      if (!this.recallable.delete(thread)) this.recalled--;
    }
  }

  private recall(): void {
    const [thread] = this.recallable;
    if (!thread || this.calls.size <= this.recalled) return;
    this.recallable.delete(thread);
    this.recalled++;
    thread.stop(RECALLED);
  }

  async close(): Promise<void> {
    this.closedWith ??= new TilefallError("pool-closed", "the pool is closed");
    for (const waiter of [...this.calls, ...this.helpers]) waiter.reject(this.closedWith);
    for (const thread of this.all) thread.close(this.closedWith);
  }

  private checkOpen(): void {
    if (this.closedWith) throw this.closedWith;
  }

  private waitForThread(signal?: Signal, unwanted?: Signal): Promise<Thread> {
    const queue = unwanted ? this.helpers : this.calls;
    return new Promise((resolve, reject) => {
      const watches = [signal, unwanted].map((each) => onAbort(each, () => waiter.reject(each?.reason)));
      const leaving =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          queue.delete(waiter);
          for (const unwatch of watches) unwatch();
          settle(value);
        };
      const waiter: Waiter = { resolve: leaving(resolve), reject: leaving(reject) };
      queue.add(waiter);
      this.recall();
    });
  }
}
