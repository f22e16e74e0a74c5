// A collapse puzzle, its limits and its check.

import { errorIn } from "../core/errors.js";
import { checkLevel, type InputOf, type LevelOf } from "../core/level.js";
import type { RowSpec } from "../core/rows.js";
import { tilesUpTo } from "../core/tiles.js";
import { COLLAPSE_SETTINGS } from "./options.js";
import { checkRefill, type Refill } from "./refill.js";
import { type CollapseRules, checkRules, MAX_COLLAPSE_COLORS, type PresetName } from "./rules.js";

/** Columns, and visible rows. */
export const MAX_COLLAPSE_SIDE = 64;
/** Visible and waiting rows together. */
export const MAX_COLLAPSE_ROWS = 6400;

export interface CollapsePuzzle extends LevelOf<PresetName | CollapseRules> {
  /** An endless supply of tiles, in place of waiting rows. */
  refill?: Refill;
}

/** A puzzle that holds its rules, and its turns if it has a limit. */
export interface Level extends CollapsePuzzle {
  rules: CollapseRules;
}

export type CollapseInput = InputOf<CollapsePuzzle>;

export const TILES: RowSpec = /* @__PURE__ */ tilesUpTo(MAX_COLLAPSE_ROWS, MAX_COLLAPSE_SIDE);

const KEYS: readonly string[] = ["visibleRows", "rows", "rules", "turns", "refill"];

/** A fresh copy. */
export function checkCollapsePuzzle(input: unknown, givenTurns?: number): CollapsePuzzle {
  const spec = { tiles: TILES, maxColors: MAX_COLLAPSE_COLORS, keys: KEYS, settings: COLLAPSE_SETTINGS, checkRules };
  const puzzle = checkLevel(input, spec, givenTurns);
  const { refill } = input as { refill?: unknown };
  if (refill === undefined) return puzzle;
  if (puzzle.visibleRows < puzzle.rows.length)
    throw errorIn("bad-argument", ["refill"], "does not go with waiting rows");
  return { ...puzzle, refill: checkRefill(refill, puzzle.rows) };
}
