// How large a search is, before it starts.

import { TilefallError } from "../core/errors.js";
import type { Effort, Engine } from "../core/types.js";
import type { GaragePuzzle } from "./puzzle.js";

const JUDGE_CELLS = 225;
/** A ranking searches each first move with no score to beat, and replays a line for each. */
const RANKING_COST = 10;
/** The most lines that each engine gets through in a moment, and in a short wait. */
const INSTANT_LINES = { wasm: 2e5, reference: 1000 };
const SHORT_LINES = { wasm: 5e7, reference: 1e5 };

/** For visible cells ^ (moves - 1), when no limit is given. */
export const MAX_EXACT_SEARCH = 1e10;

/** For visible cells ^ moves: the reference floods the whole board at every position. */
export const MAX_REFERENCE_SEARCH = 5e9;

export interface SearchSize {
  /** Of the garage. */
  cells: number;
  /** The lesser of turns and tiles. */
  moves: number;
}

export function measureSearch({ visibleRows, rows }: GaragePuzzle, turns: number): SearchSize {
  let tiles = 0;
  for (let row = rows.length - 1; row >= 0 && tiles < turns; row--) {
    for (const color of rows[row]) if (color !== null) tiles++;
  }
  return { cells: visibleRows * rows[0].length, moves: Math.min(turns, tiles) };
}

/** At most this many lines reach their last move. */
export function lineCount({ cells, moves }: SearchSize): number {
  return cells ** (moves - 1);
}

/** With no puzzle, it is for the judge's largest. */
export function effortOfSearch(
  puzzle: GaragePuzzle | undefined,
  turns: number,
  engine: Engine,
  isRanked = false,
): Effort {
  const lines =
    (isRanked ? RANKING_COST : 1) *
    lineCount(puzzle ? measureSearch(puzzle, turns) : { cells: JUDGE_CELLS, moves: turns });
  return lines <= INSTANT_LINES[engine] ? "instant" : lines <= SHORT_LINES[engine] ? "short" : "long";
}

/** Refuses a search that no limit bounds and that would not end in a reasonable time. */
export function checkSearchSize(size: SearchSize, engine: Engine): void {
  const { cells, moves } = size;
  if (lineCount(size) > MAX_EXACT_SEARCH)
    throw tooLarge("an exact search", `${cells}^${moves - 1} is over the limit of 10^10`);
  if (engine === "reference" && cells ** moves > MAX_REFERENCE_SEARCH) {
    throw tooLarge("the reference engine", `${cells}^${moves} is over its limit of 5 × 10^9`);
  }
}

function tooLarge(what: string, reason: string): TilefallError {
  const advice = "Give a time limit (timeLimitMs, or --time); Infinity lifts this limit";
  return new TilefallError("limit", `too many cells and moves for ${what}: ${reason}. ${advice}`);
}
