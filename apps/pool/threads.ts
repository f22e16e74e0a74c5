// Lends threads out, one borrower at a time.

import { TilefallError } from "../../src/core/errors.js";
import { onAbort, type Signal } from "./abort.js";
import { Thread } from "./handle.js";

interface Waiter {
  resolve(thread: Thread): void;
  reject(reason: unknown): void;
}

export class Threads {
  readonly count: number;
  private readonly all: Thread[];
  private readonly free: Thread[];
  private readonly waiters: Set<Waiter> = new Set();
  private closedWith: TilefallError | undefined;

  constructor(count: number) {
    this.count = count;
    this.all = Array.from({ length: count }, () => new Thread());
    this.free = [...this.all];
  }

  /**
   * Runs `work` once a thread is free. `signal` ends the wait or the work; `unwanted` only ends the wait.
   */
  async borrow<Value>(work: (thread: Thread) => Promise<Value>, signal?: Signal, unwanted?: Signal): Promise<Value> {
    signal?.throwIfAborted();
    this.checkOpen();
    const thread = await (this.free.pop() ?? this.waitForThread([signal, unwanted]));
    const unwatch = onAbort(signal, () => thread.stop(signal?.reason));
    try {
      signal?.throwIfAborted();
      this.checkOpen();
      thread.lend();
      return await work(thread);
    } finally {
      unwatch();
      const [next] = this.waiters;
      if (next) next.resolve(thread);
      else this.free.push(thread);
    }
  }

  async close(): Promise<void> {
    this.closedWith ??= new TilefallError("pool-closed", "the pool is closed");
    for (const waiter of this.waiters) waiter.reject(this.closedWith);
    for (const thread of this.all) thread.close(this.closedWith);
  }

  private checkOpen(): void {
    if (this.closedWith) throw this.closedWith;
  }

  private waitForThread(signals: (Signal | undefined)[]): Promise<Thread> {
    return new Promise((resolve, reject) => {
      const watches = signals.map((signal) => onAbort(signal, () => waiter.reject(signal?.reason)));
      const leaving =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          this.waiters.delete(waiter);
          for (const unwatch of watches) unwatch();
          settle(value);
        };
      const waiter: Waiter = { resolve: leaving(resolve), reject: leaving(reject) };
      this.waiters.add(waiter);
    });
  }
}
