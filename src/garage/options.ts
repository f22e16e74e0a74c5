import { checkInteger, checkOptionNames } from "../core/arguments.js";
import { checkSearchOptions, SEARCH_OPTION_NAMES } from "../search/options.js";
import { MAX_TURNS } from "./limits.js";
import type { GarageOptions, GaragePuzzle } from "./types.js";

export const JUDGE_TURNS = 3;
const OPTION_NAMES: readonly string[] = /* @__PURE__ */ ["turns"].concat(SEARCH_OPTION_NAMES);

export function checkGarageOptions(given: unknown): GarageOptions {
  const options = checkOptionNames(given, OPTION_NAMES);
  return Object.assign(checkSearchOptions(options), { turns: checkTurns(options.turns) });
}

export function checkTurns(turns: unknown): number | undefined {
  return turns === undefined ? undefined : checkInteger("turns", turns, 0, MAX_TURNS);
}

/** An option overrides what the puzzle holds. */
export function turnsOf(options: GarageOptions, puzzle?: GaragePuzzle): number {
  return options.turns ?? puzzle?.turns ?? JUDGE_TURNS;
}
