// Long work runs on workers, which leaves this thread free to show progress and to hear Ctrl-C.

import { now } from "../../src/core/clock.js";
import { withCommas } from "../../src/core/wording.js";
import type { Progress, Summary } from "../../src/search/options.js";
import { describeUnproven, type GoalWording } from "../games/goal.js";
import { GAMES } from "../games/index.js";
import { type Job, type ResultFor, runJob } from "../pool/job.js";
import { openPool } from "../pool/job-pool.js";
import { describeTimeLeft, StatusLine } from "../terminal/output.js";

export interface LongAnswer<Asked extends Job> {
  result: ResultFor<Asked>;
  wasInterrupted: boolean;
}

/** A search shows its progress, and can be cut short. */
export async function solveOnWorkers<Asked extends Job>(
  job: Asked,
  threads: number | undefined,
): Promise<LongAnswer<Asked>> {
  const game = GAMES[job.game];
  const goal = game.kind === "search" ? game.goalOf(job.input, job.options) : undefined;
  const pool = openPool({ threads });
  const status = new StatusLine();
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const onProgress = goal && ((progress: Summary & Progress): void => status.show(describeProgress(goal, progress)));
  if (goal) process.once("SIGINT", interrupt);
  try {
    const { signal } = interruption;
    const result = await pool.run(job, {
      signal,
      keepsWork: true,
      onProgress: status.isVisible ? onProgress : undefined,
    });
    return { result, wasInterrupted: signal.aborted };
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    // It came before the first line.
    return { result: runJob({ ...job, options: { ...job.options, timeLimitMs: 0 } }, now()), wasInterrupted: true };
  } finally {
    process.off("SIGINT", interrupt);
    status.clear();
    await pool.close();
  }
}

function describeProgress(goal: GoalWording, progress: Summary & Progress): string {
  const { positions, elapsedMs, remainingMs } = progress;
  const rate = withCommas(Number(((positions / elapsedMs) * 1000).toPrecision(3)));
  return `best so far ${describeUnproven(goal, progress)} | ${rate} positions/s | ${describeTimeLeft(remainingMs)}`;
}
