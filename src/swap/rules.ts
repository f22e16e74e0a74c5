// The rules of a swap game as data, its puzzles and its options.

import { badArgument, checkChoice, checkFlag, checkOptionNames, isRecord } from "../core/arguments.js";
import { errorIn } from "../core/errors.js";
import { checkTurns, type InputOf, type LevelOf, type LevelSpec } from "../core/level.js";
import { checkColor, tilesUpTo } from "../core/tiles.js";
import type { Color } from "../core/types.js";
import { SEARCH_OPTION_NAMES } from "../search/options.js";

export interface SwapRules {
  /** "matching", the default, takes two tiles that then make a match. "sideways" takes any two cells of a row that differ. */
  readonly swaps?: "matching" | "sideways";
  /** "score", the default, is a point for each tile removed. "clear" is the fewest tiles left, and then the fewest moves. */
  readonly goal?: "score" | "clear";
  /** A tile that goes in a move's k-th round scores k. */
  readonly chain?: boolean;
  /** A colour that never moves, falls or matches. */
  readonly wall?: Color;
}

export type PresetName = "match3" | "panel";

export const swapPresets: Readonly<Record<PresetName, SwapRules>> = /* @__PURE__ */ Object.freeze({
  match3: /* @__PURE__ */ Object.freeze({ swaps: "matching", goal: "score" }),
  panel: /* @__PURE__ */ Object.freeze({ swaps: "sideways", goal: "clear" }),
});

export interface SwapPuzzle extends LevelOf<PresetName | SwapRules> {}
export type SwapInput = InputOf<SwapPuzzle>;

export interface SwapGameOptions {
  /** A preset's name, or rules of your own. The puzzle's own by default, and else "match3". */
  rules?: PresetName | SwapRules;
  /** The puzzle's own by default, and else 1 with the goal "score", and no limit with "clear". */
  turns?: number;
}

export const MAX_SWAP_SIDE = 16;
export const MAX_SWAP_COLORS = 100;
export const PRESET_NAMES = /* @__PURE__ */ Object.keys(swapPresets) as PresetName[];
const RULE_NAMES: readonly string[] = ["swaps", "goal", "chain", "wall"];
export const OPTION_NAMES: readonly string[] = /* @__PURE__ */ SEARCH_OPTION_NAMES.concat("rules", "turns", "decide");

export const LEVEL: LevelSpec<PresetName | SwapRules> = {
  tiles: /* @__PURE__ */ tilesUpTo(6400, MAX_SWAP_SIDE),
  maxColors: MAX_SWAP_COLORS,
  keys: ["visibleRows", "rows", "rules", "turns"],
  settings: /* @__PURE__ */ OPTION_NAMES.concat(RULE_NAMES, "walls", "refill"),
  checkRules,
};

/** Returns a preset's name as it is, and a copy of any other rules. */
export function checkRules(rules: unknown): PresetName | SwapRules {
  if (!isRecord(rules)) return checkChoice(["rules"], rules, PRESET_NAMES, " or an object");
  for (const field in rules) {
    if (!RULE_NAMES.includes(field))
      throw badArgument(["rules", field], `a field among ${RULE_NAMES.join(", ")}`, field);
  }
  const { swaps = "matching", goal = "score", chain, wall } = rules;
  checkChoice(["rules", "swaps"], swaps, ["matching", "sideways"]);
  checkChoice(["rules", "goal"], goal, ["score", "clear"]);
  if (checkFlag(["rules", "chain"], chain) && goal === "clear")
    throw errorIn("bad-argument", ["rules", "chain"], 'does not go with the goal "clear", which counts moves');
  return { ...rules, ...(wall !== undefined && { wall: checkColor(["rules", "wall"], wall) }) };
}

/** With every default filled in. */
export function completeRules(rules: PresetName | SwapRules = "match3"): SwapRules {
  const {
    swaps = "matching",
    goal = "score",
    chain = false,
    wall,
  } = typeof rules === "string" ? swapPresets[rules] : rules;
  return { swaps, goal, chain, ...(wall !== undefined && { wall }) };
}

export function checkGameOptions(given: unknown): SwapGameOptions {
  const { rules, turns } = checkOptionNames(given, ["rules", "turns"]);
  return { rules: rules === undefined ? undefined : checkRules(rules), turns: checkTurns(turns) };
}
