// The options and results of a search, whatever the game.

import { badArgument, checkCell, checkEngine, checkFlag, checkInteger } from "../core/arguments.js";
import { errorIn } from "../core/errors.js";
import type { AnyMove, Choice, EngineOptions, Result } from "../core/types.js";

export const SEARCH_OPTION_NAMES: readonly string[] = [
  "timeLimitMs",
  "maxPositions",
  "onProgress",
  "startFrom",
  "rankMoves",
  "engine",
  "verify",
];

/** A full line. A game may add to it. */
export interface Summary<Move = AnyMove> {
  score: number;
  moves: Move[];
  /** In a game that has one: the bonus, or minus the penalty. */
  endScore?: number;
  /** In a game that can be won. */
  won?: boolean;
  /** With `decide`: whether any line wins, or `null` while that is not known. */
  winnable?: boolean | null;
}

/** How good a full line is. A goal may add to it. */
export interface Rating {
  score: number;
}

export interface Progress {
  positions: number;
  elapsedMs: number;
  /** Until the limit or, as a rough estimate, the proof. `null` while there is no telling. */
  remainingMs: number | null;
}

export interface Limits {
  /** Return the best line found in this time. `Infinity` goes on to the proof, however large the search. */
  timeLimitMs?: number;
  /** Like a time limit, but repeatable. */
  maxPositions?: number;
}

export interface SearchOptions<Report = Summary & Progress> extends EngineOptions, Limits {
  /** Called up to twenty times a second during long work, with the best line so far. */
  onProgress?(progress: Report): void;
  /** The cells of a known line, or of its first moves. It is played to the end, and the result is never worse than that. */
  startFrom?: readonly Choice[];
  /** Add `ranking` to the result. */
  rankMoves?: boolean;
}

/** A first move, with the best total found for a game that starts so. */
export interface RankedMove extends Choice {
  /** `null` if a limit or the default budget ran out before the search came to this move. */
  score: number | null;
  /** Whether the search proved that no game which starts so is better. */
  optimal: boolean;
}

export interface SearchResult<Ranked = RankedMove> extends Result {
  /** Whether the search proved that no line is better. */
  optimal: boolean;
  /** How many moves the search played. */
  positions: number;
  /** With `rankMoves`: every legal first move, best first. */
  ranking?: Ranked[];
}

/** The result of any game with a search. */
export interface Solved<Move = AnyMove> extends Summary<Move>, SearchResult {}

/** Checks the options that every search takes. */
export function checkSearchOptions(options: Record<string, unknown>): SearchOptions {
  const { timeLimitMs, maxPositions, onProgress, startFrom, rankMoves, engine, verify } = options;
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw badArgument("onProgress", "a function", onProgress);
  const isCounted = maxPositions !== undefined && maxPositions !== Number.POSITIVE_INFINITY;
  return {
    timeLimitMs: checkTimeLimit(timeLimitMs),
    maxPositions: isCounted ? checkInteger("maxPositions", maxPositions, 0) : maxPositions,
    onProgress: onProgress as SearchOptions["onProgress"],
    startFrom: startFrom === undefined ? undefined : checkCells(startFrom),
    rankMoves: checkFlag("rankMoves", rankMoves),
    engine: checkEngine(engine),
    verify: checkFlag("verify", verify),
  };
}

export function checkDecide(decide: unknown, rankMoves: unknown): boolean {
  if (decide && rankMoves) throw errorIn("bad-argument", ["decide"], "does not go with a ranking of the first moves");
  return checkFlag("decide", decide);
}

export function checkTimeLimit(value: unknown): number | undefined {
  if (value === undefined || (typeof value === "number" && value >= 0)) return value;
  throw badArgument("timeLimitMs", "a number from 0 up", value);
}

function checkCells(cells: unknown): Choice[] {
  if (!Array.isArray(cells)) throw badArgument("startFrom", "an array of { row, col }", cells);
  return Array.from(cells, (cell, index) => checkCell(["startFrom", index], cell));
}
