import { checkOptionNames } from "../core/arguments.js";
import { checkTurns } from "../core/level.js";
import type { GroupMove } from "../core/types.js";
import {
  checkDecide,
  checkSearchOptions,
  type Progress,
  type RankedMove,
  SEARCH_OPTION_NAMES,
  type SearchOptions,
  type SearchResult,
  type Summary,
} from "../search/options.js";
import type { CollapseRating } from "./reference.js";
import { type CollapseRules, checkRules, type PresetName, RULE_NAMES } from "./rules.js";

const GAME_OPTION_NAMES: readonly string[] = ["rules", "turns"];
const OPTION_NAMES: readonly string[] = /* @__PURE__ */ GAME_OPTION_NAMES.concat("decide", SEARCH_OPTION_NAMES);
/** The options of a rating that say how a level is played. */
export const PLAY_OPTION_NAMES: readonly string[] = ["player", "games", "shuffle"];
/** Every key that would change an answer, with the likeliest slip for one. */
export const COLLAPSE_SETTINGS: readonly string[] = /* @__PURE__ */ OPTION_NAMES.concat(
  RULE_NAMES,
  PLAY_OPTION_NAMES,
  "stones",
  "refill",
);

export interface CollapseGameOptions {
  /** A preset's name, or rules of your own. The puzzle's own by default, and else "samegame". */
  rules?: PresetName | CollapseRules;
  /** The game ends after this many moves, if it has not before. The puzzle's own by default. */
  turns?: number;
}

/** A full line. Its score is the total of its moves plus `endScore`; with the goals "clear" and "collect", that is their number. */
export interface CollapseSummary extends Summary<GroupMove>, CollapseRating {
  /** The bonus, or minus the penalty. */
  endScore: number;
  /** Whether nothing is missing, or the target is reached, or, under rules with neither, no tile is left. */
  won: boolean;
  /** Where the score counts moves: no line that wins has fewer moves. */
  lowerBound?: number;
}

export interface CollapseProgress extends CollapseSummary, Progress {}

export interface CollapseOptions extends CollapseGameOptions, SearchOptions<CollapseProgress> {
  /** Search only for whether the game can be won, and add `winnable` to the result. */
  decide?: boolean;
}

export interface CollapseResult
  extends CollapseSummary,
    SearchResult<RankedMove & Partial<Omit<CollapseRating, "score">>> {}

export function checkCollapseOptions(given: unknown): CollapseOptions {
  const { rules, turns, decide, ...rest } = checkOptionNames(given, OPTION_NAMES);
  return {
    ...checkSearchOptions(rest),
    ...checkGameOptions({ rules, turns }),
    decide: checkDecide(decide, rest.rankMoves),
  };
}

export function checkGameOptions(given: unknown): CollapseGameOptions {
  const { rules, turns } = checkOptionNames(given, GAME_OPTION_NAMES);
  return { rules: rules === undefined ? undefined : checkRules(rules), turns: checkTurns(turns) };
}
