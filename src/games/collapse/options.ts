import { checkInteger, checkOptionNames } from "../../core/arguments.js";
import { checkSearchOptions, SEARCH_OPTION_NAMES } from "../../search/options.js";
import { checkRules } from "./rules.js";
import type { CollapseGameOptions, CollapseOptions } from "./types.js";

const GAME_OPTION_NAMES: readonly string[] = ["rules", "turns"];

export function checkCollapseOptions(given: unknown): CollapseOptions {
  const { rules, turns, ...rest } = checkOptionNames(given, [...GAME_OPTION_NAMES, ...SEARCH_OPTION_NAMES]);
  return Object.assign(checkSearchOptions(rest), checkGameOptions({ rules, turns }));
}

export function checkGameOptions(given: unknown): CollapseGameOptions {
  const { rules, turns } = checkOptionNames(given, GAME_OPTION_NAMES);
  const isCounted = turns !== undefined && turns !== Number.POSITIVE_INFINITY;
  return {
    rules: rules === undefined ? undefined : checkRules(rules),
    turns: isCounted ? checkInteger("turns", turns, 0) : turns,
  };
}
