// One search on threads: a leader, and whichever others come free before it is done.

import { now } from "../../src/core/clock.js";
import type { Effort, Result } from "../../src/core/types.js";
import type { Openings } from "../../src/search/openings.js";
import type { Problem } from "../../src/search/problem.js";
import { budgetFor, checkStartFrom, openingsFor, progressReporter } from "../../src/search/solve.js";
import { NO_LINE, outcomeOf } from "../../src/search/state.js";
import { GAMES } from "../games/index.js";
import { confirmWithReview, openingsOfReview } from "../games/review.js";
import { onAbort, type Signal, type Stopping } from "./abort.js";
import { byBranches, byOpenings, byTimeSlices, type Division, Scoreboard, undivided } from "./divisions.js";
import type { Thread } from "./handle.js";
import { isLimited, type Job } from "./job.js";
import { RECALLED, type Threads } from "./threads.js";

/** A count of positions or of work keeps a search on one thread, so that it repeats. */
export function isWorthSharing(effort: Effort, problem: Problem): boolean {
  const { isTimed, maxPositions, maxWork } = budgetFor(problem, 0);
  if (problem.engine === "reference" || Number.isFinite(Math.min(maxPositions, maxWork))) return false;
  return effort === "long" || (effort === "short" && isTimed);
}

/** A search whose time has begun to run. */
interface Begun {
  division: Division;
  join(thread: Thread): Promise<void>;
}

/** Up to `threadCount` threads search, while this one keeps what they have found. */
export async function solveAsTeam(
  threads: Threads,
  threadCount: number,
  job: Job,
  problem: Problem,
  { signal, keepsWork }: Stopping,
): Promise<Result> {
  checkStartFrom(problem);
  const openings = job.reviewed ? openingsOfReview(problem.start, job.reviewed) : openingsFor(problem);
  let scoreboard: Scoreboard | undefined;
  const begin = (): Begun => {
    const startedAt = now();
    scoreboard = new Scoreboard(budgetFor(problem, startedAt, progressReporter(problem)));
    return {
      division: chooseDivision(problem, openings, scoreboard, threadCount),
      join: (thread) => thread.ask("joinSearch", [job, now() - startedAt]),
    };
  };
  try {
    return await threads.borrow(async (leader) => {
      await runTeam(threads, threadCount, leader, job, begin, signal);
      const found = scoreboard as Scoreboard;
      return (await leader.ask("leave", [openings, outcomeOf(found, found.optimal)])) as Result;
    }, signal);
  } catch (error) {
    if (!keepsWork || error !== signal?.reason || !scoreboard || scoreboard.best === NO_LINE) throw error;
    return confirmWithReview(problem, openings, scoreboard);
  }
}

function chooseDivision(
  problem: Problem,
  openings: Openings | undefined,
  scoreboard: Scoreboard,
  threadCount: number,
): Division {
  if (threadCount === 1) return undivided(scoreboard, openings);
  if (openings) return byOpenings(scoreboard, openings, threadCount);
  const isAllExact = !scoreboard.budget.isFinite && problem.firstBeam !== undefined;
  return isAllExact ? byBranches(scoreboard, threadCount) : byTimeSlices(scoreboard, problem, threadCount);
}

async function runTeam(
  threads: Threads,
  threadCount: number,
  leader: Thread,
  job: Job,
  begin: () => Begun,
  signal?: Signal,
): Promise<void> {
  const { kernel } = GAMES[job.game];
  const failure = new AbortController();
  const unwanted = new AbortController();
  /** Only a helper that has begun is waited for, so one that is still starting up delays nothing. */
  const working: Promise<unknown>[] = [];
  let isOver = false;
  const stopAll = (reason: unknown): void => {
    if (isOver) return;
    failure.abort(reason);
    leader.stop(reason);
  };
  const unwatch = onAbort(signal, () => stopAll(signal?.reason));

  // The time runs from when the leader is up. The helpers start up meanwhile, and while it plans.
  const planned = leader.prepare([kernel], isLimited(job)).then(async () => {
    const begun = begin();
    await begun.join(leader);
    await begun.division.plan?.(leader);
    return begun;
  });
  const help = async (helper: Thread): Promise<void> => {
    // A helper that cannot start has taken no work, so the search does without it.
    const starting = helper.prepare([kernel], false).then(
      () => true,
      () => false,
    );
    const unwatchEnd = onAbort(unwanted.signal, () => helper.disregard());
    const [{ division, join }, isUp] = await Promise.all([planned, starting]).finally(unwatchEnd);
    if (!isUp) return;
    await join(helper);
    if (!unwanted.signal.aborted) {
      const work = threads.whileSpare(helper, () => division.work(helper));
      working.push(work.catch((error) => error === RECALLED || stopAll(error)));
      await work;
    }
    await helper.ask("leave", []);
  };
  const askForHelp = (): unknown =>
    threads.borrow(help, failure.signal, unwanted.signal).catch((error) => {
      if (error !== RECALLED) return error === unwanted.signal.reason || stopAll(error);
      return unwanted.signal.aborted || askForHelp();
    });
  const lead = async ({ division, join }: Begun): Promise<void> => {
    const takeOver = async (): Promise<void> => {
      while (division.abandoned.length > 0) await join(leader).then(() => division.work(leader));
    };
    await division.work(leader);
    await takeOver();
    unwanted.abort();
    await Promise.all(working);
    await takeOver();
  };
  const leading = planned.then(lead).catch(stopAll);
  for (let helpers = threadCount - 1; helpers > 0; helpers--) askForHelp();
  await leading;
  unwanted.abort();
  await Promise.all(working);
  isOver = true;
  unwatch();
  failure.signal.throwIfAborted();
}
