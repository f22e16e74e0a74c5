import { badArgument, checkCell, checkEngine, checkFlag, checkInteger } from "../core/arguments.js";
import type { Cell } from "../core/types.js";
import type { SearchOptions } from "./types.js";

export const SEARCH_OPTION_NAMES: readonly string[] = [
  "timeLimitMs",
  "maxPositions",
  "onProgress",
  "startFrom",
  "rankMoves",
  "engine",
  "verify",
];

/** Checks the options that every search takes. */
export function checkSearchOptions(options: Record<string, unknown>): SearchOptions {
  const { timeLimitMs, maxPositions, onProgress, startFrom, rankMoves, engine, verify } = options;
  if (timeLimitMs !== undefined && !(typeof timeLimitMs === "number" && timeLimitMs >= 0)) {
    throw badArgument("timeLimitMs", "a number from 0 up", timeLimitMs);
  }
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw badArgument("onProgress", "a function", onProgress);
  const isCounted = maxPositions !== undefined && maxPositions !== Number.POSITIVE_INFINITY;
  return {
    timeLimitMs,
    maxPositions: isCounted ? checkInteger("maxPositions", maxPositions, 0) : maxPositions,
    onProgress: onProgress as SearchOptions["onProgress"],
    startFrom: startFrom === undefined ? undefined : checkCells(startFrom),
    rankMoves: checkFlag("rankMoves", rankMoves),
    engine: checkEngine(engine),
    verify: checkFlag("verify", verify),
  };
}

/** The copy holds only rows and columns, though a caller may pass whole moves. */
function checkCells(cells: unknown): Cell[] {
  if (!Array.isArray(cells)) throw badArgument("startFrom", "an array of { row, col }", cells);
  return Array.from(cells, (cell, index) => checkCell(["startFrom", index], cell));
}
