import type { Cell, EngineOptions, Result } from "../core/types.js";
import type { SearchGame } from "../games/game.js";
import type { GameName } from "../games/index.js";
import { GAMES } from "../games/index.js";
import type { Problem } from "../search/problem.js";
import { solveProblem } from "../search/solve.js";
import type { Limits } from "../search/types.js";

/** One solve, as plain data that can cross to a thread. */
export interface Job {
  game: GameName;
  input: unknown;
  options: EngineOptions;
  /** A player's moves, for the result to review. */
  reviewed?: Cell[];
}

/** A time limit counts from `startedAt`. */
export function runJob(job: Job, startedAt: number): Result {
  if (job.reviewed) return solveProblem(poseJob(job), startedAt, job.reviewed);
  return GAMES[job.game].solve(job.input, job.options, startedAt);
}

/** The job must be of a game with a search. */
export function poseJob({ game, input, options }: Job): Problem {
  return (GAMES[game] as SearchGame).pose(input, options);
}

export function isLimited({ options }: Job): boolean {
  const { timeLimitMs, maxPositions } = options as Limits;
  return Number.isFinite(timeLimitMs) || Number.isFinite(maxPositions);
}
