// A puzzle whose tiles are any number or name, and which may hold its own rules and turns.

import { badArgument, checkInteger, isRecord } from "./arguments.js";
import { checkKeys, checkTurnsKey, checkVisibleRows, overLimit, type RowSpec } from "./rows.js";
import { checkTiles, type Tile } from "./tiles.js";

export interface LevelOf<Rules> {
  /** How many of the bottom rows are in play. Those above wait to fall in. */
  visibleRows: number;
  /** Top row first. A tile is a whole number or a name, and `null` is an empty cell. */
  rows: (number | string | null)[][];
  /** The puzzle's own rules and turns. An option of the same name overrides each. */
  rules?: Rules;
  turns?: number;
}

/** A row is a word, with a tile for each character, or a list of tiles. */
type InputRows = readonly (string | readonly Tile[])[];

/** Without `visibleRows`, the whole board is visible. */
export type InputOf<Puzzle> =
  string | InputRows | (Readonly<Partial<Omit<Puzzle, "rows">>> & { readonly rows: InputRows });

export interface LevelSpec<Rules> {
  /** The board's side is at most their `maxWidth`. */
  tiles: RowSpec;
  maxColors: number;
  /** Those that it may hold, and those that it may not. */
  keys: readonly string[];
  settings: readonly string[];
  checkRules(rules: unknown): Rules;
}

/** A fresh copy. */
export function checkLevel<Rules>(given: unknown, spec: LevelSpec<Rules>, givenTurns?: number): LevelOf<Rules> {
  const [input, side] = [Array.isArray(given) ? { rows: given } : given, spec.tiles.maxWidth];
  if (!isRecord(input)) throw badArgument("puzzle", "text, an array of rows or { visibleRows, rows }", input);
  checkKeys(input, spec.keys, spec.settings);
  checkTurnsKey(input, givenTurns);
  const rows = checkTiles(input.rows, spec.tiles, spec.maxColors);
  if (input.visibleRows === undefined && rows.length > side) {
    const advice = 'give one board at a time or, to let its upper rows wait, {"visibleRows": …, "rows": …}';
    throw overLimit(["rows", side], side, `visible rows; ${advice}`);
  }
  const { visibleRows = rows.length, rules, turns } = input;
  const level: LevelOf<Rules> = { visibleRows: checkVisibleRows(visibleRows, rows.length, side), rows };
  if (rules !== undefined) level.rules = spec.checkRules(rules);
  if (Number.isFinite(checkTurns(turns))) level.turns = turns as number;
  return level;
}

/** They may be left out, or infinite. */
export function checkTurns(turns: unknown): number | undefined {
  return turns === undefined || turns === Number.POSITIVE_INFINITY ? turns : checkInteger("turns", turns, 0);
}
