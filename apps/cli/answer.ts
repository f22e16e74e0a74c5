// Gets one puzzle solved: on this thread if that is quick, and else on workers.

import type { Solved } from "../../src/search/options.js";
import { startClock } from "../../src/search/solve.js";
import { caveatOf, isProven, type SearchGame } from "../games/game.js";
import { describeUnproven, type GoalWording } from "../games/goal.js";
import { GAMES } from "../games/index.js";
import { type Job, runJob } from "../pool/job.js";
import { warn } from "../terminal/output.js";
import type { LongAnswer } from "./long-solve.js";

/** A shorter time limit is not worth a worker's start-up, a progress line and Ctrl-C. */
const LONG_MS = 200;

/** A score that is not proven says so. */
export async function findAnswer<Asked extends Job>(job: Asked, threads?: number): Promise<LongAnswer<Asked>> {
  const game = GAMES[job.game];
  const { options } = job;
  const isLong =
    (options.timeLimitMs ?? Number.POSITIVE_INFINITY) > LONG_MS && game.effortOf(options, job.input) === "long";
  const answer =
    isLong || (threads ?? 1) > 1
      ? await (await import("./long-solve.js")).solveOnWorkers(job, threads)
      : { result: runJob(job, startClock(options)), wasInterrupted: false };
  const { result, wasInterrupted } = answer;
  const caveat = caveatOf(game, job.input, options, result);
  if (caveat) warn(caveat);
  if (!isProven(result)) {
    const finding = describeDoubt((game as SearchGame).goalOf(job.input, options), result as Solved);
    if (wasInterrupted) warn(`interrupted: ${finding}`);
    else warn(options.timeLimitMs === undefined ? `${finding}; --time searches for longer` : `out of time: ${finding}`);
  } else if (options.verify && result.checked !== "solved") {
    warn("out of time: the reference replayed the moves, but did not finish its own search");
  }
  return answer;
}

function describeDoubt(goal: GoalWording, result: Solved): string {
  if (result.winnable === null) return "no winning line was found, and none is ruled out";
  if (goal.describeBound?.(result)) return `the line is not proven optimal: ${describeUnproven(goal, result)}`;
  return `${result.score} is the best score found, and is not proven optimal`;
}
