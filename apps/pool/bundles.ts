// Quick puzzles travel to a thread many to a message, since one message costs about as much as one solve.

import { errorFromData } from "../../src/core/errors.js";
import type { Result } from "../../src/core/types.js";
import { GAMES } from "../games/index.js";
import type { Thread } from "./handle.js";
import { isLimited, type Job } from "./job.js";
import type { Settled } from "./tasks.js";
import type { Threads } from "./threads.js";

const LARGEST_BUNDLE = 64;

interface Pending {
  job: Job;
  resolve(result: Result): void;
  reject(reason: unknown): void;
}

export class Bundles {
  private readonly threads: Threads;
  private readonly queue: Pending[] = [];
  private couriers = 0;

  constructor(threads: Threads) {
    this.threads = threads;
  }

  solve(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.queue.push({ job, resolve, reject });
      if (this.couriers < this.threads.count) this.runCourier();
    });
  }

  /** Gives its thread back after each bundle, so that other work gets a turn. */
  private async runCourier(): Promise<void> {
    this.couriers++;
    try {
      while (this.queue.length > 0) await this.threads.borrow((thread) => this.deliver(thread));
    } catch (closed) {
      for (const { reject } of this.queue.splice(0)) reject(closed);
    }
    this.couriers--;
  }

  private async deliver(thread: Thread): Promise<void> {
    const bundle = this.queue.splice(
      0,
      Math.min(LARGEST_BUNDLE, Math.ceil(this.queue.length / this.threads.count / 2)),
    );
    if (bundle.length === 0) return;
    try {
      const jobs = bundle.map(({ job }) => job);
      await thread.prepare(
        jobs.map(({ game }) => GAMES[game].kernel),
        jobs.some(isLimited),
      );
      const answers: Settled<Result>[] = JSON.parse(await thread.ask("solveMany", [jobs]));
      for (const [index, answer] of answers.entries()) {
        if ("error" in answer) bundle[index].reject(errorFromData(answer.error));
        else bundle[index].resolve(answer.value);
      }
    } catch (error) {
      for (const { reject } of bundle) reject(error);
    }
  }
}
