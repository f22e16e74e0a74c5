// A cascade's puzzle, its limits and its check.

import { badArgument, checkInteger, isRecord } from "../core/arguments.js";
import { checkKeys, type RowSpec } from "../core/rows.js";
import { checkTiles, tilesUpTo } from "../core/tiles.js";
import type { Color } from "../core/types.js";
import { CASCADE_SETTINGS, type CascadeRules } from "./rules.js";

export const MAX_CASCADE_SIDE = 2048;
/** A tile is two bytes at most, and 0 is an empty cell. */
export const MAX_CASCADE_COLORS = 65_535;

export const TILES: RowSpec = /* @__PURE__ */ tilesUpTo(MAX_CASCADE_SIDE, MAX_CASCADE_SIDE);

/** Top row first. A tile is a whole number or a name, and `null` is an empty cell. */
export type CascadeRows = (Color | null)[][];

/** Groups of `k` or more vanish. */
export type MooyoPuzzle = { k: number; rows: CascadeRows };

export type CascadePuzzle = CascadeRows | MooyoPuzzle;

/** A row is a word, with a tile for each character, or a list of tiles. */
type InputRows = readonly (string | readonly (Color | null)[])[];

export type CascadeInput = string | InputRows | { readonly k?: number; readonly rows: InputRows };

/** A fresh copy. */
export function checkPuzzle(input: unknown, rules: CascadeRules): CascadePuzzle {
  if (Array.isArray(input)) return checkPuzzle({ rows: input }, rules);
  if (!isRecord(input)) throw badArgument("puzzle", "text or an array of rows", input);
  checkKeys(input, ["rows"], CASCADE_SETTINGS);
  const rows = checkTiles(input.rows, TILES, MAX_CASCADE_COLORS, rules.empty);
  return input.k === undefined && rules.size !== "K" ? rows : { k: checkInteger("k", input.k, 1), rows };
}

export function tilesOf(puzzle: CascadePuzzle): CascadeRows {
  return Array.isArray(puzzle) ? puzzle : puzzle.rows;
}

/** The rules with the size that the puzzle brings. */
export function rulesFor(puzzle: unknown, rules: CascadeRules): CascadeRules {
  const { k } = puzzle as { k?: unknown };
  if (rules.size === "K") return { ...rules, size: checkInteger("k", k, 1) };
  if (k !== undefined) throw badArgument("k", 'none, since only the size "K" takes it, as in "mooyo"', k);
  return rules;
}
