// What a level is to be made of: the options with their defaults, and checked against one another.

import { MAX_COLLAPSE_ROWS, MAX_COLLAPSE_SIDE } from "../collapse/puzzle.js";
import { countMissing } from "../collapse/reference.js";
import { completeRules, MAX_COLLAPSE_COLORS, type Rules, usualBoardOf } from "../collapse/rules.js";
import { checkInteger } from "../core/arguments.js";
import { errorIn } from "../core/errors.js";
import { checkSides } from "../core/random.js";
import { keyOf, tileOf } from "../core/tiles.js";
import type { Color } from "../core/types.js";
import { count, describe } from "../core/wording.js";
import type { LevelSettings } from "./options.js";

/** Where a level with refills has its turns chosen, it gets no more than this. */
const MOST_CHOSEN_TURNS = 200;
const COLOR_WORDS: readonly string[] = ["red", "green", "blue", "yellow", "orange", "purple", "cyan", "magenta"];

export interface Recipe {
  rules: Rules;
  height: number;
  width: number;
  /** Without the stone. */
  colors: readonly Color[];
  stones: number;
  /** The turns that were asked for, or the most that may be chosen. */
  turns: number;
  refill: boolean;
  /** Whether it is won only by clearing the board. */
  mustClear: boolean;
}

export function recipeOf(settings: LevelSettings): Recipe {
  const rules = completeRules(settings.rules);
  const usual = usualBoardOf(settings.rules);
  const [height, width] = checkSides(settings.size ?? usual.size, MAX_COLLAPSE_SIDE);
  const collected = Object.keys(rules.collect ?? {}).map((name) => tileOf(name) as Color);
  const wanted = collected.filter((color) => !isSame(color, rules.stone));
  const { colors = Math.max(usual.colors, wanted.length), refill } = settings;
  const mustClear = !rules.collect && rules.target === undefined;
  if (refill && mustClear)
    throw errorIn(
      "bad-argument",
      ["refill"],
      "a board that refills is never cleared; give the rules collect or target",
    );
  if (!refill && countMissing(rules) > height * width)
    throw errorIn(
      "limit",
      ["rules", "collect"],
      `the board has ${count(height * width, "tile")}; ask for fewer, or for refill`,
    );
  return {
    rules,
    height,
    width,
    colors: checkColors(typeof colors === "number" ? paletteOf(colors, wanted, rules.stone) : colors, wanted, rules),
    stones: stonesOf(settings, rules, height * width),
    turns: refill ? refilledTurns(settings, height) : (settings.turns ?? Number.POSITIVE_INFINITY),
    refill,
    mustClear,
  };
}

export function isSame(color: Color, other: Color | undefined): boolean {
  return other !== undefined && String(keyOf(color)) === String(keyOf(other));
}

/** The wanted colours, and then others of their kind: words beside words, letters beside letters, and else numbers. */
function paletteOf(size: number, wanted: readonly Color[], stone: Color | undefined): Color[] {
  const [first] = wanted;
  const names =
    typeof first !== "string" ? [] : COLOR_WORDS.map((word) => (first.length > 2 ? word : word[0].toUpperCase()));
  const numbers = Array.from({ length: MAX_COLLAPSE_COLORS + 1 }, (_, index) => index + 1);
  const taken = [...wanted, stone].map((color) => String(color).toLowerCase());
  return [...wanted, ...[...names, ...numbers].filter((name) => !taken.includes(String(name).toLowerCase()))].slice(
    0,
    size,
  );
}

function checkColors(colors: readonly Color[], wanted: readonly Color[], { stone }: Rules): readonly Color[] {
  const plain = colors.filter((color) => !isSame(color, stone));
  const absent = wanted.find((color) => !plain.some((each) => isSame(each, color)));
  if (absent !== undefined)
    throw errorIn("bad-argument", ["colors"], `leaves out ${describe(absent)}, which is to be collected`);
  checkInteger("colors", plain.length, 1, MAX_COLLAPSE_COLORS - Number(stone !== undefined));
  return plain;
}

function stonesOf(settings: LevelSettings, { stone, collect = {} }: Rules, cells: number): number {
  const wanted = Object.entries(collect).find(([name]) => isSame(name, stone))?.[1] ?? 0;
  const { stones = wanted } = settings;
  if (stones > 0 && stone === undefined)
    throw errorIn("bad-argument", ["stones"], 'the rules name no stone; give them one, such as "stone": "X"');
  return checkInteger("stones", stones, wanted, cells - 1);
}

/** A refill is written out as waiting rows, as many for each turn as are visible. */
function refilledTurns({ turns, winRate }: LevelSettings, height: number): number {
  const most = Math.floor(MAX_COLLAPSE_ROWS / height) - 1;
  if (turns === undefined && winRate !== undefined) return Math.min(most, MOST_CHOSEN_TURNS);
  if (Number.isFinite(turns)) return checkInteger("turns", turns, 0, most);
  throw errorIn("bad-argument", ["refill"], "needs turns, or a winRate to choose them by");
}
