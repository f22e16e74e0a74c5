// What a Garage tile is, and the check of a puzzle.

import { badArgument, checkInteger, isRecord } from "../core/arguments.js";
import { checkKeys } from "../text/keys.js";
import { type Cells, checkRows, checkVisibleRows, type RowSpec } from "../text/rows.js";
import { MAX_GARAGE_ROWS, MAX_GARAGE_SIDE, MAX_TURNS } from "./limits.js";
import type { GaragePuzzle } from "./types.js";

export const EXPECTED_COLOR = "a colour (a whole number from 0 to 2^53 - 1)";
export const OTHER_SHAPES = 'any other shape needs {"visibleRows": …, "rows": …}';

const KEYS: readonly string[] = ["visibleRows", "rows", "turns"];

const COLORS: RowSpec = {
  findStray,
  expected: "a colour (a whole number from 0 to 2^53 - 1) or null",
  maxRows: MAX_GARAGE_ROWS,
  maxWidth: MAX_GARAGE_SIDE,
};

/** The result shares the caller's rows, which must only be read. */
export function checkPuzzle(input: unknown): GaragePuzzle {
  if (!isRecord(input)) throw badArgument("puzzle", "text or { visibleRows, rows }", input);
  checkKeys(input, KEYS);
  const rows = checkColors(input.rows);
  const puzzle: GaragePuzzle = { visibleRows: checkVisibleRows(input.visibleRows, rows.length, MAX_GARAGE_SIDE), rows };
  if (input.turns !== undefined) puzzle.turns = checkInteger("turns", input.turns, 0, MAX_TURNS);
  return puzzle;
}

export function checkColors(rows: unknown): GaragePuzzle["rows"] {
  return checkRows(rows, COLORS) as GaragePuzzle["rows"];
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
