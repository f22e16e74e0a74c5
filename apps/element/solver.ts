// Answers the boards' questions without freezing the page.

import { now } from "../../src/core/clock.js";
import { TilefallError } from "../../src/core/errors.js";
import { GAMES } from "../games/index.js";
import { type Job, type ResultFor, runJob } from "../pool/job.js";
import { openPool, type Watch } from "../pool/job-pool.js";
import { coreCount } from "../pool/spawn.js";

const MAX_THREADS = 8;
/** Where a page forbids workers, a search gets only this long. */
export const BLOCKING_MS = 200;

export interface Answer<Asked extends Job> {
  result: ResultFor<Asked>;
  /** Whether it had only `BLOCKING_MS`. */
  wasHurried: boolean;
}

export function runHere<Asked extends Job>(job: Asked): Answer<Asked> {
  return { result: runJob(job, now()), wasHurried: false };
}

export async function runOnWorkers<Asked extends Job>(
  job: Asked,
  limitMs: number,
  watch: Watch,
): Promise<Answer<Asked>> {
  const isSearch = GAMES[job.game].kind === "search";
  const within = (timeLimitMs: number): Asked =>
    isSearch ? { ...job, options: { ...job.options, timeLimitMs } } : job;
  // A pool of its own, so that one board never waits for another, and no worker outlives its work.
  const pool = openPool({ threads: Math.min(coreCount(), MAX_THREADS) });
  try {
    return { result: await pool.run(within(limitMs), watch), wasHurried: false };
  } catch (error) {
    if (!(error instanceof TilefallError && error.code === "worker-failure")) throw error;
    return { ...runHere(within(BLOCKING_MS)), wasHurried: isSearch };
  } finally {
    pool.close();
  }
}
