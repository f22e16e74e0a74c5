// Matches that are 2 × 2 squares.

import {
  columnAt,
  highPlane,
  lowestRows,
  NO_ROW,
  placeOf,
  setStride,
  stride,
  tilesOf,
  WORD_ROWS,
  wordStart,
} from "./columns";
import { marks, noteMarked } from "./marks";

/** Marks the new squares of a changed column. Those that it shares with a changed one to its left are left to that one. @inline */
export function markSquares(col: i32): void {
  const from = columnAt(col).changedFrom;
  const first = col - i32(columnAt(col - 1).changedFrom === NO_ROW);
  for (let left = first; left <= col; left++) markPair(left, min(from, columnAt(left + 1).changedFrom));
}

/** @inline */
function markPair(col: i32, changedFrom: i32): void {
  const top = min(columnAt(col).top, columnAt(col + 1).top);
  let lowest = NO_ROW;
  let carry: u32 = 0;
  for (let row = wordStart(changedFrom - 1); row < top; row += WORD_ROWS) {
    const at = tilesOf(col) + <usize>row;
    let corners = squareCorners(at) & lowestRows(top - 1 - row);
    if (highPlane !== 0) corners &= squareCorners(at + highPlane);
    const cells = corners | (corners << 1) | carry;
    carry = corners >> 31;
    const place = marks + placeOf(col, row);
    store<u32>(place, load<u32>(place) | cells);
    store<u32>(place + setStride, load<u32>(place + setStride) | cells);
    lowest = min(lowest, select<i32>(row + <i32>ctz(cells), NO_ROW, cells !== 0));
  }
  noteMarked(col, lowest);
  noteMarked(col + 1, lowest);
}

/** Of a word's rows, those that are the bottom left corner of a square of one colour. @inline */
function squareCorners(at: usize): u32 {
  return sixteenCorners(at) | (sixteenCorners(at + 16) << 16);
}

/** @inline */
function sixteenCorners(left: usize): u32 {
  const corner = v128.load(left);
  const beside = v128.and(i8x16.eq(corner, v128.load(left + stride)), i8x16.eq(corner, v128.load(left + stride, 1)));
  return i8x16.bitmask(v128.and(beside, i8x16.eq(corner, v128.load(left, 1))));
}
