// What a Friends 4 Block tile is, and the check of a board.

import { badArgument } from "../../core/arguments.js";
import type { TileSpec } from "../../text/cells.js";
import { checkRows } from "../../text/rows.js";
import { MAX_FRIENDS4_SIDE } from "../limits.js";
import type { JoinedRows } from "./types.js";

const STRAY: RegExp = /[^A-Za-z.-]/u;

export const LETTERS: TileSpec = {
  split: (word) => word,
  isCell,
  findStray: (cells) => (typeof cells === "string" ? cells.search(STRAY) : cells.findIndex((cell) => !isCell(cell))),
  stray: STRAY,
  expected: 'a letter, or "." for an empty cell',
  maxRows: MAX_FRIENDS4_SIDE,
  maxWidth: MAX_FRIENDS4_SIDE,
};

/** The rows as words, with `.` for every empty cell. */
export function checkBoard(rows: unknown): string[] {
  if (!Array.isArray(rows) || rows.length === 0) throw badArgument("board", "text or an array of rows", rows);
  return checkRows(rows, LETTERS).map((cells) =>
    (typeof cells === "string" ? cells : cells.map((cell) => cell ?? ".").join("")).replaceAll("-", "."),
  );
}

export function lettersOf(words: readonly string[]): (string | null)[][] {
  return words.map((word) => word.split("").map((tile) => (tile === "." ? null : tile)));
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

function isCell(cell: unknown): boolean {
  return cell === null || (typeof cell === "string" && cell.length === 1 && !STRAY.test(cell));
}
