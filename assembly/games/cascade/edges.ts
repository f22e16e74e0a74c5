// The edges between neighbouring tiles of one colour, as two sets of cells. Matches are found from these alone.

import { columnAt, lowestRows, placeOf, reserveSet, wordStart } from "./changes";
import { highPlane, stride, tilesOf, WORD_ROWS } from "./columns";

/** The tiles that are like the one above, and those that are like the one to the right. */
export let ups: usize = 0;
export let rights: usize = 0;

export function openEdges(): void {
  ups = reserveSet();
  rights = reserveSet();
}

/** Renews the edges of a changed column, as high as its tiles used to reach. @inline */
export function findEdges(col: i32): void {
  const column = columnAt(col);
  const besideLeft = min(column.top, columnAt(col - 1).top);
  const besideRight = min(column.top, columnAt(col + 1).top);
  for (let row = wordStart(column.changedFrom - 1); row < column.oldTop; row += WORD_ROWS) {
    const at = tilesOf(col) + <usize>row;
    store<u32>(ups + placeOf(col, row), alike(at, at + 1) & lowestRows(column.top - 1 - row));
    store<u32>(rights + placeOf(col, row), alike(at, at + stride) & lowestRows(besideRight - row));
    store<u32>(rights + placeOf(col - 1, row), alike(at, at - stride) & lowestRows(besideLeft - row));
  }
}

/** The rows in which two words of tiles agree. @inline */
function alike(one: usize, other: usize): u32 {
  const low = equalBytes(one, other);
  return highPlane === 0 ? low : low & equalBytes(one + highPlane, other + highPlane);
}

/** @inline */
function equalBytes(one: usize, other: usize): u32 {
  const lower = i8x16.bitmask(i8x16.eq(v128.load(one), v128.load(other)));
  return lower | (i8x16.bitmask(i8x16.eq(v128.load(one, 16), v128.load(other, 16))) << 16);
}
