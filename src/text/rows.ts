// The one check of rows, for every game. A caller's value and the rows of a text both meet it.

import { badArgument, checkInteger } from "../core/arguments.js";
import { errorIn, type Path, type TilefallError } from "../core/errors.js";
import { count, describe, withCommas } from "../core/wording.js";

/** A row as a list of cells, or as a word with a cell in each code unit. */
export type Cells = string | readonly unknown[];

/** A game's check of a puzzle. Its errors have the path of the part at fault. */
export type Check<Puzzle> = (value: unknown) => Puzzle;

/** What a game counts as a cell, and how many it takes. */
export interface RowSpec {
  /** The cells of a row that is given as a word. Without this, a row must be a list. */
  split?(word: string): string | string[];
  /** The index of the first cell that is neither a tile nor empty, or -1. */
  findStray(cells: Cells): number;
  /** A cell, as a message describes it. */
  expected: string;
  maxRows: number;
  maxWidth: number;
}

/** The cells of each row. A row that is a list is not copied. */
export function checkRows(rows: unknown, spec: RowSpec): Cells[] {
  if (!Array.isArray(rows)) throw badArgument("rows", "an array of rows", rows);
  if (rows.length === 0) throw errorIn("bad-shape", ["rows"], "expected at least 1 row, found 0");
  if (rows.length > spec.maxRows) throw overLimit(["rows"], spec.maxRows, "rows");
  const checked: Cells[] = Array(rows.length);
  let isRagged = false;
  for (let index = 0; index < rows.length; index++) {
    const row: unknown = rows[index];
    const cells = Array.isArray(row) ? row : typeof row === "string" ? spec.split?.(row) : undefined;
    if (!cells?.length) throw noCells(["rows", index], row, cells !== undefined);
    if (cells.length > spec.maxWidth) throw overLimit(["rows", index], spec.maxWidth, "tiles in a row");
    const stray = spec.findStray(cells);
    if (stray >= 0) throw badTile(["rows", index, stray], cells[stray], spec);
    checked[index] = cells;
    isRagged ||= cells.length !== checked[0].length;
  }
  if (!isRagged) return checked;
  const width = usualWidth(checked);
  const odd = checked.findIndex(({ length }) => length !== width);
  const problem = `expected ${count(width, "cell")}, as in the other rows, found ${checked[odd].length}`;
  throw errorIn("bad-shape", ["rows", odd], problem);
}

/** The width that most rows have. Of two as common, it is the one that got there first. */
export function usualWidth(rows: readonly Cells[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

export function checkVisibleRows(value: unknown, height: number, limit: number): number {
  const visibleRows = checkInteger("visibleRows", value, 1, limit);
  if (visibleRows <= height) return visibleRows;
  throw errorIn("bad-shape", ["visibleRows"], `expected at least ${count(visibleRows, "row")}, found ${height}`);
}

export function overLimit(path: Path, limit: number, what: string): TilefallError {
  return errorIn("limit", path, `more than the limit of ${withCommas(limit)} ${what}`);
}

function noCells(path: Path, row: unknown, isEmpty: boolean): TilefallError {
  if (isEmpty) return errorIn("bad-shape", path, "expected at least 1 tile, found 0");
  return badArgument(path, "a row of tiles", row);
}

function badTile(path: Path, cell: unknown, { expected }: RowSpec): TilefallError {
  const error = errorIn("bad-tile", path, `expected ${expected}, found ${describe(cell)}`);
  return typeof cell === "string" ? Object.assign(error, { found: cell }) : error;
}
