// A list of moves, as the command shows it and as other programs print one.

import { checkCell, isRecord } from "../../src/core/arguments.js";
import type { Choice } from "../../src/core/types.js";
import { describe } from "../../src/core/wording.js";
import { nameOf } from "../../src/search/game.js";
import { matchAt } from "../../src/text/source.js";
import { usage } from "../terminal/flags.js";

/** One move: two numbers in brackets, two that a comma joins, or two that have a line or a ";" to themselves. */
const MOVE =
  /[\s,;]*(?:[[(] ?(-?\d{1,9})(?: ?, ?| )(-?\d{1,9}) ?[\])]|(-?\d{1,9}) ?, ?(-?\d{1,9})(?=[\s;]|$|,\s+-?\d+,\d|,\n|,$)|(-?\d{1,9}) (-?\d{1,9})(?= ?(?:[;\n]|$|,(?:\n|$| -?\d+ -?\d))))/y;
/** A swap: two cells that a dash joins. */
const SWAP = /[\s,;]*(\d{1,9}) ?, ?(\d{1,9}) ?[-–] ?(\d{1,9}) ?, ?(\d{1,9})(?=[\s,;]|$)/y;
/** The brackets around a whole list, unlike those of its only move or of its first and last. */
const OUTER_BRACKETS = /^[[(](\s*[[(].*[\])][\s,]*|\s*)[\])]$/s;

/** Takes `3,1 2,0`, `3,2-3,3`, `3 1; 2 0`, a move a line, `[(3, 1), (2, 0)]`, `[[3,1],[2,0]]`, and a result or its moves as JSON. */
export function parseMoves(flag: string, text: string): Choice[] {
  const fault = (index: number, expected: string, found: unknown): Error =>
    usage(`--${flag}: expected ${expected} for move ${index + 1}, found ${describe(found)}`);
  if (text.includes("{")) {
    return movesInJson(flag, text).map((move, index) => {
      if (isRecord(move) && Number.isInteger(move.row) && Number.isInteger(move.col)) return checkCell(flag, move);
      throw fault(index, '{"row": …, "col": …}', JSON.stringify(move));
    });
  }
  const tidy = text.trim().replace(/\s+/g, (blanks) => (/[\n\r]/.test(blanks) ? "\n" : " "));
  const list = OUTER_BRACKETS.exec(tidy)?.[1].replaceAll("\n", " ") ?? tidy;
  const moves: Choice[] = [];
  for (let at = 0; /[^\s,;]/.test(list.slice(at)); ) {
    const [whole, ...numbers] = (matchAt(SWAP, list, at) ?? matchAt(MOVE, list, at))?.filter(Boolean) ?? [];
    if (!whole) throw fault(moves.length, "ROW,COL", list.slice(at).replace(/^[\s,;]+/, ""));
    const [row, col, toRow, toCol] = numbers.map(Number);
    moves.push({ row, col, ...(toRow !== undefined && { to: { row: toRow, col: toCol } }) });
    at += whole.length;
  }
  return moves;
}

function movesInJson(flag: string, text: string): unknown[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw usage(`--${flag}: expected JSON with its keys in double quotes, found ${describe(text)}`);
  }
  const moves = isRecord(value) ? (value.moves ?? [value]) : value;
  return Array.isArray(moves) ? moves : [moves];
}

export function formatMoves(cells: readonly Choice[]): string {
  return cells.map(nameOf).join(" ");
}
