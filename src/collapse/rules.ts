// The rules of a collapse game, as data.

import { badArgument, checkChoice, checkInteger, isRecord } from "../core/arguments.js";
import { errorIn, type Path } from "../core/errors.js";
import { checkColor, keyOf } from "../core/tiles.js";
import type { Color } from "../core/types.js";

const FORMULAS = {
  n: (n: number): number => n,
  "n^2": (n: number): number => n * n,
  "n(n-1)": (n: number): number => n * (n - 1),
  "(n-1)^2": (n: number): number => (n - 1) ** 2,
  "(n-2)^2": (n: number): number => (n - 2) ** 2,
};

export const FORMULA_NAMES: readonly string[] = /* @__PURE__ */ Object.keys(FORMULAS);

/** A value for n tiles: a formula, or a list for n = 1, 2, … whose last entry serves every larger n. */
export type Scale = keyof typeof FORMULAS | readonly number[];

export interface CollapseRules {
  /** The fewest tiles that a move may take. 2 by default. */
  readonly minGroup?: number;
  /** With "close", the columns to the right of an empty one move left. "stay" by default. */
  readonly columns?: "stay" | "close";
  /** "score", the default, is the highest total. "clear" is the fewest tiles left, and then the fewest moves. */
  readonly goal?: "score" | "clear" | "collect";
  /** The tiles to take of each colour. It sets the goal "collect": the fewest missing, and then the fewest moves. */
  readonly collect?: Readonly<Record<string, number>>;
  /** A colour whose tiles are never a group. A visible one breaks when a move takes a tile beside it. */
  readonly stone?: Color;
  /** What a group of n tiles scores. "n" by default. */
  readonly points?: Scale;
  /** Added at the end if no tile is left. */
  readonly clearBonus?: number;
  /** Taken off at the end for each colour that has n tiles left. */
  readonly leftPenalty?: Scale;
  /** With "total", the penalty is taken once, by all the tiles that are left. "color" by default. */
  readonly penaltyBy?: "color" | "total";
  /** The total that wins, bonus or penalty included. */
  readonly target?: number;
}

/** With every default filled in. */
export type Rules = CollapseRules & Required<Omit<CollapseRules, "collect" | "stone" | "target">>;

export type PresetName = "samegame" | "former" | "clickomania";

export const collapsePresets: Readonly<Record<PresetName, CollapseRules>> = /* @__PURE__ */ Object.freeze({
  samegame: /* @__PURE__ */ Object.freeze({
    minGroup: 2,
    columns: "close",
    goal: "score",
    points: "(n-2)^2",
    clearBonus: 1000,
    leftPenalty: "(n-2)^2",
  }),
  former: /* @__PURE__ */ Object.freeze({ minGroup: 1, columns: "stay", goal: "clear" }),
  clickomania: /* @__PURE__ */ Object.freeze({ minGroup: 2, columns: "close", goal: "clear" }),
});

export const PRESET_NAMES = /* @__PURE__ */ Object.keys(collapsePresets) as PresetName[];
export const DEFAULT_PRESET: PresetName = "samegame";

export const MAX_COLLAPSE_COLORS = 100;
/** For the bonus, an entry of a list, or the tiles to collect of a colour. */
const MAX_POINTS = 1_000_000;
const WANTED = 'the tiles to take of each colour, such as { "R": 20, "B": 15 }';
export const SCORING_FIELDS = ["points", "clearBonus", "leftPenalty", "penaltyBy", "target"] as const;
export const RULE_NAMES: readonly string[] = [
  "minGroup",
  "columns",
  "goal",
  "collect",
  "stone",
  "points",
  "clearBonus",
  "leftPenalty",
  "penaltyBy",
  "target",
];

/** Returns a preset's name as it is, and a copy of any other rules. */
export function checkRules(rules: unknown = DEFAULT_PRESET): PresetName | CollapseRules {
  if (!isRecord(rules)) return checkChoice(["rules"], rules, PRESET_NAMES, " or an object");
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  const checked: CollapseRules = Object.fromEntries(given.map(([field, value]) => [field, checkField(field, value)]));
  const { goal, collect } = completeRules(checked);
  if (goal === "collect" && !collect) throw badArgument(["rules", "collect"], WANTED, collect);
  const stray =
    goal !== "collect" && collect ? "collect" : goal !== "score" && SCORING_FIELDS.find((field) => field in checked);
  if (!stray) return checked;
  const reason = stray === "collect" ? "" : ", which counts moves";
  throw errorIn("bad-argument", ["rules", stray], `does not go with the goal "${goal}"${reason}`);
}

export function completeRules(rules: PresetName | CollapseRules = DEFAULT_PRESET): Rules {
  const given = typeof rules === "string" ? collapsePresets[rules] : rules;
  const { goal = given.collect ? "collect" : "score" } = given;
  const points = goal === "score" ? "n" : [1];
  return { minGroup: 2, columns: "stay", goal, points, clearBonus: 0, leftPenalty: [0], penaltyBy: "color", ...given };
}

export function checkColorList(path: Path, colors: unknown): Color[] {
  if (!Array.isArray(colors) || colors.length === 0) throw badArgument(path, "a list of colours", colors);
  checkInteger(path, colors.length, 1, MAX_COLLAPSE_COLORS);
  const named = new Set<Color>();
  return Array.from(colors, (name, index) => {
    const color = checkColor([...path, index], name);
    if (named.add(keyOf(color)).size === index) throw errorIn("bad-argument", [...path, index], "names a colour twice");
    return color;
  });
}

/** How many tiles of a colour are to be collected. */
export function wantedOf({ collect = {} }: CollapseRules, color: Color): number {
  return Object.hasOwn(collect, color) ? collect[color] : 0;
}

/** `tiles` is 1 or more. */
export function valueFor(scale: Scale, tiles: number): number {
  return typeof scale === "string" ? FORMULAS[scale](tiles) : scale[Math.min(tiles, scale.length) - 1];
}

function checkField(field: string, value: unknown): unknown {
  const name = ["rules", field];
  if (!RULE_NAMES.includes(field)) throw badArgument(name, `a field among ${RULE_NAMES.join(", ")}`, field);
  if (field === "minGroup") return checkInteger(name, value, 1);
  if (field === "columns") return checkChoice(name, value, ["stay", "close"]);
  if (field === "goal") return checkChoice(name, value, ["score", "clear", "collect"]);
  if (field === "collect") return checkCollect(name, value);
  if (field === "stone") return checkColor(name, value);
  if (field === "penaltyBy") return checkChoice(name, value, ["color", "total"]);
  if (field === "target" && !Number.isSafeInteger(value)) throw badArgument(name, "a whole number", value);
  if (field === "target") return value;
  if (field === "clearBonus") return checkPoints(name, value);
  if (!Array.isArray(value) || value.length === 0)
    return checkChoice(name, value, FORMULA_NAMES, " or a list of whole numbers");
  return Array.from(value, (entry, index) => checkPoints([...name, index], entry));
}

function checkCollect(name: Path, value: unknown): Record<string, number> {
  const entries = isRecord(value) ? Object.entries(value) : [];
  if (entries.length === 0) throw badArgument(name, WANTED, value);
  if (entries.length > MAX_COLLAPSE_COLORS) throw errorIn("limit", name, `the limit is ${MAX_COLLAPSE_COLORS} colours`);
  const named = new Set<Color>();
  return Object.fromEntries(
    entries.map(([key, tiles], index) => {
      const color = checkColor([...name, key], key);
      if (named.add(keyOf(color)).size === index) throw errorIn("bad-argument", [...name, key], "names a colour twice");
      return [color, checkPoints([...name, key], tiles)];
    }),
  );
}

function checkPoints(name: Path, value: unknown): number {
  // Without `abs`, -0 would reach a score.
  return Math.abs(checkInteger(name, value, 0, MAX_POINTS));
}

/** The board on which each preset is usually played. */
export const USUAL_BOARDS: Record<PresetName, { size: readonly [number, number]; colors: number }> = {
  samegame: { size: [15, 15], colors: 5 },
  former: { size: [9, 7], colors: 4 },
  clickomania: { size: [20, 10], colors: 5 },
};

export function usualBoardOf(rules: PresetName | CollapseRules | undefined): (typeof USUAL_BOARDS)[PresetName] {
  return USUAL_BOARDS[typeof rules === "string" ? rules : DEFAULT_PRESET];
}
