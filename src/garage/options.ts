import { checkInteger, checkOptionNames } from "../core/arguments.js";
import {
  checkSearchOptions,
  type Progress,
  type SearchOptions,
  type SearchResult,
  type Summary,
} from "../search/options.js";
import { GARAGE_OPTION_NAMES, type GaragePuzzle, MAX_TURNS } from "./puzzle.js";
import type { Move } from "./reference.js";

export const JUDGE_TURNS = 3;

export interface GarageProgress extends Summary<Move>, Progress {}

export interface GarageOptions extends SearchOptions<GarageProgress> {
  /** 3 by default. */
  turns?: number;
}

export interface GarageResult extends Summary<Move>, SearchResult {}

export function checkGarageOptions(given: unknown): GarageOptions {
  const options = checkOptionNames(given, GARAGE_OPTION_NAMES);
  return Object.assign(checkSearchOptions(options), { turns: checkTurns(options.turns) });
}

export function checkTurns(turns: unknown): number | undefined {
  return turns === undefined ? undefined : checkInteger("turns", turns, 0, MAX_TURNS);
}

/** An option overrides what the puzzle holds. */
export function turnsOf(options: GarageOptions, puzzle?: GaragePuzzle): number {
  return options.turns ?? puzzle?.turns ?? JUDGE_TURNS;
}
