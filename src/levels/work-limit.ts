import { endSlice, WORK_PER_MS } from "../core/clock.js";
import { TilefallError } from "../core/errors.js";

/** About ten seconds. */
const MOST_WORK: number = 10_000 * WORK_PER_MS;

/** The work that making one level may take. It is counted, and not timed, so that every machine makes the same level. */
export class WorkLimit {
  private left: number = MOST_WORK;
  private readonly advice: () => string;

  /** `advice` says what could not be had, and what to ease. */
  constructor(advice: () => string) {
    this.advice = advice;
  }

  /** Throws once there is none left. */
  spend(work: number): void {
    endSlice(work / WORK_PER_MS);
    this.left -= work;
    if (this.left < 0) throw new TilefallError("limit", this.advice());
  }

  /** Runs the slices of something that counts its own work, until one returns true. */
  run(worker: { readonly work: number }, slice: () => boolean): void {
    for (let isDone = false; !isDone; ) {
      const before = worker.work;
      isDone = slice();
      this.spend(worker.work - before);
    }
  }
}
