// A Garage puzzle, its limits and its check.

import { badArgument, checkInteger, isRecord } from "../core/arguments.js";
import { boardOf } from "../core/columns.js";
import { TilefallError } from "../core/errors.js";
import { type Cells, checkKeys, checkRows, checkTurnsKey, checkVisibleRows, type RowSpec } from "../core/rows.js";
import type { Rows } from "../core/types.js";
import { SEARCH_OPTION_NAMES } from "../search/options.js";

export const MAX_GARAGE_SIDE = 64;
export const MAX_GARAGE_ROWS = 6400;
export const MAX_TURNS = 100;
/** Among the rows that can come into play; it lets a tile fit in one byte. */
export const MAX_NEIGHBORING_COLORS = 250;

export const GARAGE_OPTION_NAMES: readonly string[] = /* @__PURE__ */ ["turns"].concat(SEARCH_OPTION_NAMES);
const KEYS: readonly string[] = ["visibleRows", "rows", "turns"];

export interface GaragePuzzle {
  /** How many of the bottom rows are the garage. Those above wait to fall in. */
  visibleRows: number;
  /** Top row first. A colour is a safe integer from 0 up, and `null` is an empty cell. */
  rows: (number | null)[][];
  /** The puzzle's own number of turns. The option of that name overrides it. */
  turns?: number;
}

/** A puzzle or its text. It is only read. */
export type GarageInput =
  string | { readonly visibleRows: number; readonly rows: Rows<number>; readonly turns?: number };

export const COLORS: RowSpec = {
  findStray,
  expected: "a colour (a whole number from 0 to 2^53 - 1)",
  maxRows: MAX_GARAGE_ROWS,
  maxWidth: MAX_GARAGE_SIDE,
};

/** The result shares the caller's rows, which must only be read. */
export function checkPuzzle(input: unknown, givenTurns?: number): GaragePuzzle {
  if (!isRecord(input)) throw badArgument("puzzle", "text or { visibleRows, rows }", input);
  checkKeys(input, KEYS, GARAGE_OPTION_NAMES);
  checkTurnsKey(input, givenTurns);
  const rows = checkRows(input.rows, COLORS) as GaragePuzzle["rows"];
  const puzzle: GaragePuzzle = { visibleRows: checkVisibleRows(input.visibleRows, rows.length, MAX_GARAGE_SIDE), rows };
  if (input.turns !== undefined) puzzle.turns = checkInteger("turns", input.turns, 0, MAX_TURNS);
  return puzzle;
}

export function copyPuzzle(puzzle: GaragePuzzle): GaragePuzzle {
  return { ...puzzle, rows: puzzle.rows.map((row) => [...row]) };
}

function findStray(cells: Cells): number {
  for (let col = 0; col < cells.length; col++) {
    const color = cells[col];
    if (color !== null && !(Number.isSafeInteger(color) && (color as number) >= 0)) return col;
  }
  return -1;
}

/** The limit that lets a tile fit a byte. It holds on both engines, so that a puzzle is never valid on one host alone. */
export function checkColorCount(puzzle: GaragePuzzle, turns: number): void {
  const inPlay = Math.min(puzzle.rows.length, puzzle.visibleRows * turns);
  if (2 * inPlay <= MAX_NEIGHBORING_COLORS) return;
  const columns = boardOf(puzzle.rows, puzzle.visibleRows).columns.map((tiles) => tiles.slice(0, inPlay));
  const crowded = columns.findIndex(
    (tiles, col) => new Set(tiles.concat(columns[col + 1] ?? [])).size > MAX_NEIGHBORING_COLORS,
  );
  if (crowded < 0) return;
  const where = columns.length === 1 ? "column 0 has" : `columns ${crowded} and ${crowded + 1} have`;
  throw new TilefallError(
    "limit",
    `${where} more than the limit of ${MAX_NEIGHBORING_COLORS} different colours in play`,
  );
}
