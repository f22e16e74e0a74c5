// A collapse puzzle, its limits and its check.

import { badArgument, checkInteger, isRecord } from "../core/arguments.js";
import { errorIn } from "../core/errors.js";
import { checkKeys, checkTurnsKey, checkVisibleRows, overLimit, type RowSpec } from "../core/rows.js";
import { checkTiles, type Tile, tilesUpTo } from "../core/tiles.js";
import { COLLAPSE_SETTINGS } from "./options.js";
import { checkRefill, type Refill } from "./refill.js";
import { type CollapseRules, checkRules, MAX_COLLAPSE_COLORS, type PresetName } from "./rules.js";

/** Columns, and visible rows. */
export const MAX_COLLAPSE_SIDE = 64;
/** Visible and waiting rows together. */
export const MAX_COLLAPSE_ROWS = 6400;

export interface CollapsePuzzle {
  /** How many of the bottom rows are in play. Those above wait to fall in. */
  visibleRows: number;
  /** Top row first. A tile is a whole number or a name, and `null` is an empty cell. */
  rows: (number | string | null)[][];
  /** The puzzle's own rules and turns. An option of the same name overrides each. */
  rules?: PresetName | CollapseRules;
  turns?: number;
  /** An endless supply of tiles, in place of waiting rows. */
  refill?: Refill;
}

/** A puzzle that holds its rules, and its turns if it has a limit. */
export interface Level extends CollapsePuzzle {
  rules: CollapseRules;
}

/** A row is a word, with a tile for each character, or a list of tiles. */
type InputRows = readonly (string | readonly Tile[])[];

/** Without `visibleRows`, the whole board is visible. */
export type CollapseInput =
  string | InputRows | (Readonly<Partial<Omit<CollapsePuzzle, "rows">>> & { readonly rows: InputRows });

export const TILES: RowSpec = /* @__PURE__ */ tilesUpTo(MAX_COLLAPSE_ROWS, MAX_COLLAPSE_SIDE);

const KEYS: readonly string[] = ["visibleRows", "rows", "rules", "turns", "refill"];

/** A fresh copy. */
export function checkCollapsePuzzle(input: unknown, givenTurns?: number): CollapsePuzzle {
  if (Array.isArray(input)) return checkCollapsePuzzle({ rows: input });
  if (!isRecord(input)) throw badArgument("puzzle", "text, an array of rows or { visibleRows, rows }", input);
  checkKeys(input, KEYS, COLLAPSE_SETTINGS);
  checkTurnsKey(input, givenTurns);
  const rows = checkTiles(input.rows, TILES, MAX_COLLAPSE_COLORS);
  if (input.visibleRows === undefined && rows.length > MAX_COLLAPSE_SIDE) {
    const advice = 'give one board at a time or, to let its upper rows wait, {"visibleRows": …, "rows": …}';
    throw overLimit(["rows", MAX_COLLAPSE_SIDE], MAX_COLLAPSE_SIDE, `visible rows; ${advice}`);
  }
  const { visibleRows = rows.length, rules, turns = Number.POSITIVE_INFINITY } = input;
  const puzzle: CollapsePuzzle = { visibleRows: checkVisibleRows(visibleRows, rows.length, MAX_COLLAPSE_SIDE), rows };
  if (rules !== undefined) puzzle.rules = checkRules(rules);
  if (turns !== Number.POSITIVE_INFINITY) puzzle.turns = checkInteger("turns", turns, 0);
  if (input.refill === undefined) return puzzle;
  if (puzzle.visibleRows < rows.length) throw errorIn("bad-argument", ["refill"], "does not go with waiting rows");
  return { ...puzzle, refill: checkRefill(input.refill, rows) };
}
