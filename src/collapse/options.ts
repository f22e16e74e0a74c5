import { checkFlag, checkInteger, checkOptionNames } from "../core/arguments.js";
import { errorIn } from "../core/errors.js";
import { checkSearchOptions, SEARCH_OPTION_NAMES } from "../search/options.js";
import { checkRules } from "./rules.js";
import type { CollapseGameOptions, CollapseOptions } from "./types.js";

const GAME_OPTION_NAMES: readonly string[] = ["rules", "turns"];

export function checkCollapseOptions(given: unknown): CollapseOptions {
  const { rules, turns, decide, ...rest } = checkOptionNames(given, [
    ...GAME_OPTION_NAMES,
    "decide",
    ...SEARCH_OPTION_NAMES,
  ]);
  const options = {
    ...checkSearchOptions(rest),
    ...checkGameOptions({ rules, turns }),
    decide: checkFlag("decide", decide),
  };
  if (options.decide && options.rankMoves)
    throw errorIn("bad-argument", ["decide"], "does not go with a ranking of the first moves");
  return options;
}

export function checkGameOptions(given: unknown): CollapseGameOptions {
  const { rules, turns } = checkOptionNames(given, GAME_OPTION_NAMES);
  const isCounted = turns !== undefined && turns !== Number.POSITIVE_INFINITY;
  return {
    rules: rules === undefined ? undefined : checkRules(rules),
    turns: isCounted ? checkInteger("turns", turns, 0) : turns,
  };
}
