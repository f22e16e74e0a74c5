// Checks a puzzle that a caller passes. Messages start with the path of the part at fault, for a reader to place it.

import { badArgument, checkInteger, isRecord } from "../../core/arguments.js";
import { TilefallError } from "../../core/errors.js";
import { count, describe, withCommas } from "../../core/wording.js";
import type { GridSpec } from "../../text/rows.js";
import { MAX_COLLAPSE_COLORS, MAX_COLLAPSE_ROWS, MAX_COLLAPSE_SIDE } from "./limits.js";

export interface CollapsePuzzle {
  /** How many of the bottom rows are in play. Those above wait to fall in. */
  visibleRows: number;
  /** Top row first. A tile is a whole number or one ASCII letter, and `null` is an empty cell. */
  rows: (number | string | null)[][];
}

type Tile = CollapsePuzzle["rows"][number][number];

/** A row is a word, with a tile for each character, or a list of tiles. */
type InputRows = readonly (string | readonly (number | string | null)[])[];

/** Without `visibleRows`, the whole board is visible. */
export type CollapseInput = string | InputRows | { readonly visibleRows?: number; readonly rows: InputRows };

export const GRID: GridSpec = {
  // Data tools write a whole number as 1.0.
  cell: /^(?:[A-Za-z.-]|(?:\d+|-1)(?:\.0)?)$/,
  stray: /[^A-Za-z\d.-]/u,
  expected: 'a whole number below 2^53, a letter, or "." for an empty cell',
  maxRows: MAX_COLLAPSE_ROWS,
  maxWidth: MAX_COLLAPSE_SIDE,
};

/** A fresh copy, with numbers for digits and `null` for every empty cell. */
export function checkCollapsePuzzle(input: unknown): CollapsePuzzle {
  if (Array.isArray(input)) return checkCollapsePuzzle({ rows: input });
  if (!isRecord(input)) throw badArgument("puzzle", "text, an array of rows or { visibleRows, rows }", input);
  // Since the key may be left out, a misspelling would change the answer in silence.
  const misspelt = Object.keys(input).find((key) => key !== "visibleRows" && /^visible[-_ ]?(rows?)?$/i.test(key));
  if (misspelt) throw badArgument(misspelt, 'the key to be "visibleRows"', misspelt);
  const rows = checkRows(input.rows);
  if (input.visibleRows === undefined && rows.length > MAX_COLLAPSE_SIDE) {
    const advice = 'to let the upper ones wait, give {"visibleRows": …, "rows": …}';
    const problem = `more than the limit of ${MAX_COLLAPSE_SIDE} visible rows; ${advice}`;
    throw new TilefallError("limit", `rows[${MAX_COLLAPSE_SIDE}]: ${problem}`);
  }
  const { visibleRows: stated = rows.length } = input;
  const visibleRows = checkInteger("visibleRows", stated, 1, MAX_COLLAPSE_SIDE);
  if (visibleRows <= rows.length) return { visibleRows, rows };
  const problem = `expected at least ${count(visibleRows, "row")}, found ${rows.length}`;
  throw new TilefallError("bad-shape", `visibleRows is ${visibleRows}, so ${problem}`);
}

function checkRows(rows: unknown): Tile[][] {
  if (!Array.isArray(rows)) throw badArgument("rows", "an array of rows", rows);
  if (rows.length === 0) throw new TilefallError("bad-shape", "rows: expected at least 1 row, found 0");
  if (rows.length > MAX_COLLAPSE_ROWS) throw overLimit("rows", MAX_COLLAPSE_ROWS, "rows");
  const colors = new Set<Tile>();
  return Array.from(rows, (row: unknown, index) => {
    const path = `rows[${index}]`;
    if (typeof row !== "string" && !Array.isArray(row)) throw badArgument(path, "a word or an array of tiles", row);
    if (row.length > MAX_COLLAPSE_SIDE) throw overLimit(path, MAX_COLLAPSE_SIDE, "tiles in a row");
    const tiles = Array.from(row, (cell: unknown, col) => {
      const tile = tileOf(cell);
      if (tile === undefined)
        throw new TilefallError("bad-tile", `${path}[${col}]: expected ${GRID.expected}, found ${describe(cell)}`);
      if (tile !== null && colors.add(tile).size > MAX_COLLAPSE_COLORS)
        throw overLimit(`${path}[${col}]`, MAX_COLLAPSE_COLORS, "colours");
      return tile;
    });
    if (tiles.length > 0 && tiles.length === rows[0].length) return tiles;
    const expected = index === 0 ? "at least 1 tile" : `${count(rows[0].length, "tile")}, as in the first row`;
    throw new TilefallError("bad-shape", `${path}: expected ${expected}, found ${tiles.length}`);
  });
}

/** Undefined for what is neither a tile nor an empty cell. */
function tileOf(cell: unknown): Tile | undefined {
  if (cell === null || cell === -1 || cell === "." || cell === "-") return null;
  // The absolute value of -0 is 0.
  if (typeof cell === "number") return Number.isSafeInteger(cell) && cell >= 0 ? Math.abs(cell) : undefined;
  if (typeof cell !== "string" || !GRID.cell.test(cell)) return undefined;
  return /\d/.test(cell) ? tileOf(Number(cell)) : cell;
}

function overLimit(path: string, limit: number, what: string): TilefallError {
  return new TilefallError("limit", `${path}: more than the limit of ${withCommas(limit)} ${what}`);
}
