// Checks rows that a caller passes.

import { badArgument } from "../../core/arguments.js";
import { TilefallError } from "../../core/errors.js";
import { count, describe, withCommas } from "../../core/wording.js";
import type { GridSpec } from "../../text/rows.js";
import { MAX_FRIENDS4_SIDE } from "./limits.js";
import type { JoinedRows } from "./types.js";

const NOT_A_CELL: RegExp = /[^A-Za-z.-]/u;
const EXPECTED_CELL = 'a letter, or "." for an empty cell';

export const GRID: GridSpec = {
  cell: /^[A-Za-z.-]$/,
  stray: NOT_A_CELL,
  expected: EXPECTED_CELL,
  maxRows: MAX_FRIENDS4_SIDE,
  maxWidth: MAX_FRIENDS4_SIDE,
};

function tooLarge(what: "rows" | "tiles in a row"): string {
  return `more than the limit of ${withCommas(MAX_FRIENDS4_SIDE)} ${what}`;
}

/** The rows as words, with `.` for every empty cell. */
export function checkBoard(rows: unknown): string[] {
  if (!Array.isArray(rows) || rows.length === 0) throw badArgument("board", "text or an array of rows", rows);
  if (rows.length > MAX_FRIENDS4_SIDE) throw new TilefallError("limit", `the board has ${tooLarge("rows")}`);
  const board: string[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row: unknown = rows[index];
    const name = `rows[${index}]`;
    if (typeof row !== "string" && !Array.isArray(row)) throw badArgument(name, "a word or an array of tiles", row);
    if (row.length > MAX_FRIENDS4_SIDE) throw new TilefallError("limit", `${name} has ${tooLarge("tiles in a row")}`);
    const word = typeof row === "string" ? row : Array.from(row, (tile, col) => checkTile(tile, index, col)).join("");
    const stray = NOT_A_CELL.exec(word);
    if (stray) throw badTile(stray[0], index, stray.index);
    if (word === "" || word.length !== (board[0] ?? word).length) {
      const expected = index === 0 ? "at least 1 tile" : `${count(board[0].length, "tile")}, as in the first row`;
      throw new TilefallError("bad-shape", `${name}: expected ${expected}, found ${word.length}`);
    }
    board.push(word.replaceAll("-", "."));
  }
  return board;
}

/** The rows end to end, if they are words of one length within the limits. Their letters are not checked. */
export function joinWords(rows: unknown): JoinedRows | undefined {
  if (!Array.isArray(rows) || typeof rows[0] !== "string" || rows.length > MAX_FRIENDS4_SIDE) return undefined;
  const width = rows[0].length;
  if (width === 0 || width > MAX_FRIENDS4_SIDE) return undefined;
  let text = "";
  for (let index = 0; index < rows.length; index++) {
    const row: unknown = rows[index];
    if (typeof row !== "string" || row.length !== width) return undefined;
    text += row;
  }
  return { text, height: rows.length, width, lineEnd: "" };
}

function checkTile(tile: unknown, row: number, col: number): string {
  if (tile === null) return ".";
  if (typeof tile === "string" && tile.length === 1) return tile;
  throw badTile(tile, row, col);
}

function badTile(tile: unknown, row: number, col: number): TilefallError {
  return new TilefallError("bad-tile", `rows[${row}][${col}]: expected ${EXPECTED_CELL}, found ${describe(tile)}`);
}
