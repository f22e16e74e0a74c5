import type { EngineOptions, Result } from "../../src/core/types.js";
import type { Limits, Solved } from "../../src/search/options.js";
import type { Problem } from "../../src/search/problem.js";
import type { SearchGame } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";
import { type Review, type ReviewRequest, solveWithReview } from "../games/review.js";

/** What a thread answers first, to show that it has started and is ours. */
export const GREETING = "tilefall";

/** One solve, as plain data that can cross to a thread. Its options have been checked. */
export interface Job {
  game: GameName;
  input: unknown;
  options: EngineOptions & Limits;
  /** A player's moves, for the result to review. */
  reviewed?: ReviewRequest;
}

export type ResultFor<Asked extends Job> = Asked extends { reviewed: ReviewRequest }
  ? Solved & { review: Review }
  : Result;

/** A time limit counts from `startedAt`. */
export function runJob<Asked extends Job>(job: Asked, startedAt: number): ResultFor<Asked> {
  const { game, input, options, reviewed } = job;
  const result = reviewed
    ? solveWithReview(poseJob(job), startedAt, reviewed)
    : GAMES[game].solve(input, options, startedAt);
  return result as ResultFor<Asked>;
}

/** The job must be of a game with a search. */
export function poseJob({ game, input, options }: Job): Problem {
  return (GAMES[game] as SearchGame).pose(input, options);
}

export function isLimited({ options }: Job): boolean {
  return Number.isFinite(options.timeLimitMs) || Number.isFinite(options.maxPositions);
}

/** Whether it is over in a moment. Text is not read, and so is taken to be of the usual size, unless it may hold turns. */
export function isQuick({ game, input, options }: Job): boolean {
  if (typeof input !== "string") return GAMES[game].effortOf(options, input) === "instant";
  return !input.includes("turns") && GAMES[game].effortOf(options) === "instant";
}
