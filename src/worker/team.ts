// One search on many threads: a leader, and whichever others come free before it is done.

import { now } from "../core/clock.js";
import type { Effort, Result } from "../core/types.js";
import type { Outcome, Problem } from "../search/problem.js";
import { budgetFor, checkStartFrom, openingsFor } from "../search/solve.js";
import type { Openings } from "../search/survey.js";
import { onAbort, type Signal } from "./abort.js";
import type { Division } from "./divisions.js";
import { byBranches, byOpenings, bySeats, Scoreboard } from "./divisions.js";
import type { Thread } from "./handle.js";
import { isLimited, type Job } from "./job.js";
import type { Threads } from "./threads.js";

/** A count of positions keeps a search on one thread, so that it repeats. */
export function isWorthSharing(effort: Effort, { engine, options }: Problem): boolean {
  const { timeLimitMs, maxPositions } = options;
  if (engine === "reference" || Number.isFinite(maxPositions)) return false;
  return effort === "long" || (effort === "short" && Number.isFinite(timeLimitMs));
}

/** A search whose time has begun to run. */
interface Begun {
  division: Division;
  join(thread: Thread): Promise<void>;
}

export function solveTogether(threads: Threads, job: Job, problem: Problem, signal?: Signal): Promise<Result> {
  checkStartFrom(problem);
  const openings = openingsFor(problem, job.reviewed);
  const begin = (): Begun => {
    const startedAt = now();
    return {
      division: chooseDivision(problem, openings, new Scoreboard(budgetFor(problem, startedAt)), threads.count),
      join: (thread) => thread.ask("joinSearch", [job, now() - startedAt]),
    };
  };
  return threads.borrow(async (leader) => {
    const outcome = await runTeam(threads, leader, job, begin, signal);
    return (await leader.ask("leave", [outcome])) as Result;
  }, signal);
}

/** Under a time limit in which the proof will not come, the beam is the better use of the time. */
function chooseDivision(
  { leastProofMs, options }: Problem,
  openings: Openings | undefined,
  scoreboard: Scoreboard,
  threadCount: number,
): Division {
  if (openings) return byOpenings(scoreboard, openings, threadCount);
  const mayProve = leastProofMs !== undefined && leastProofMs <= (options.timeLimitMs ?? Number.POSITIVE_INFINITY);
  return mayProve ? byBranches(scoreboard, threadCount) : bySeats(scoreboard);
}

async function runTeam(
  threads: Threads,
  leader: Thread,
  job: Job,
  begin: () => Begun,
  signal?: Signal,
): Promise<Outcome> {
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
  const planned = leader.prepare([job.game], isLimited(job)).then(async () => {
    const begun = begin();
    await begun.join(leader);
    await begun.division.plan?.(leader);
    return begun;
  });
  const help = async (helper: Thread): Promise<void> => {
    // A helper that cannot start has taken no work, so the search does without it.
    const starting = helper.prepare([job.game], false).then(
      () => true,
      () => false,
    );
    const unwatchEnd = onAbort(unwanted.signal, () => helper.disregard());
    const [{ division, join }, isUp] = await Promise.all([planned, starting]).finally(unwatchEnd);
    if (!isUp) return;
    await join(helper);
    if (!unwanted.signal.aborted) {
      const work = division.work(helper);
      working.push(work.catch(stopAll));
      await work;
    }
    await helper.ask("leave", []);
  };
  const leading = planned.then(({ division }) => division.work(leader)).catch(stopAll);
  for (let helpers = threads.count - 1; helpers > 0; helpers--) {
    threads
      .borrow(help, failure.signal, unwanted.signal)
      .catch((error) => error === unwanted.signal.reason || stopAll(error));
  }
  await leading;
  unwanted.abort();
  await Promise.all(working);
  isOver = true;
  unwatch();
  failure.signal.throwIfAborted();
  return (await planned).division.outcome();
}
