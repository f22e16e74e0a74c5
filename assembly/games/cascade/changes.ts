// What each column has, and how much of it has changed; and the layout of sets of cells.

import { reserve, reserveZeroed } from "../../kernel/memory";
import { height, stride, WORD_ROWS, width } from "./columns";

export const NO_ROW: i32 = i32.MAX_VALUE;
/** There are this many empty columns on each side, so that no match has to test for the edge. */
const MARGIN: i32 = 2;

@unmanaged
@final
export class Column {
  /** How many tiles it has. */
  top: i32 = 0;
  /** How many it had before it last fell. */
  oldTop: i32 = 0;
  /** The lowest row that the last round changed, or NO_ROW. */
  changedFrom: i32 = 0;
  /** The lowest row that vanishes in this round, or NO_ROW. */
  markedFrom: i32 = 0;
}

/** From one column to the next in a set of cells, which has a bit a cell and a spare word at each end of a column. */
export let setStride: usize = 0;

let columns: usize = 0;

export function openChanges(): void {
  setStride = stride / 8 + 4;
  columns = reserve(<usize>(width + 2 * MARGIN) * offsetof<Column>()) + MARGIN * offsetof<Column>();
  for (let col = -MARGIN; col < width + MARGIN; col++) {
    const column = columnAt(col);
    column.top = <u32>col < <u32>width ? height : 0;
    column.oldTop = height;
    column.changedFrom = NO_ROW;
    column.markedFrom = NO_ROW;
  }
}

/** @inline */
export function columnAt(col: i32): Column {
  return changetype<Column>(columns + <usize>col * offsetof<Column>());
}

/** An empty set of cells. */
export function reserveSet(): usize {
  return reserveZeroed(<usize>(width + 2 * MARGIN) * setStride) + <usize>MARGIN * setStride + 4;
}

/** Where a set keeps the cells of a column from this row up. The row is a multiple of 8. @inline */
export function placeOf(col: i32, row: i32): usize {
  return <usize>col * setStride + <usize>(row >> 3);
}

/** The first row of the word that holds this row, or of the first word. @inline */
export function wordStart(row: i32): i32 {
  return max(0, row) & -WORD_ROWS;
}

/** The lowest rows of a word. The count may be below 0, or above 32. @inline */
export function lowestRows(count: i32): u32 {
  return <u32>(((<u64>1) << min(max(count, 0), WORD_ROWS)) - 1);
}
