// The cells that vanish in this round, and a list of the columns that have any.

import { reserve } from "../../kernel/memory";
import { columnAt, NO_ROW, placeOf, reserveSet } from "./changes";
import { width } from "./columns";

export let marks: usize = 0;
/** A list of columns, as i32, in no order. */
export let marked: usize = 0;
export let markedEnd: usize = 0;
let spareList: usize = 0;

export function openMarks(): void {
  marks = reserveSet();
  marked = reserve(<usize>(width + 1) * 4);
  spareList = reserve(<usize>(width + 1) * 4);
  markedEnd = marked;
}

/** Begins a new list. The old one can be read until the next call. */
export function beginList(): void {
  const old = marked;
  marked = spareList;
  markedEnd = marked;
  spareList = old;
}

/** Adds the cells of a column whose bits count up from `row`, a multiple of 8. There may be none. @inline */
export function mark(col: i32, row: i32, cells: u64): void {
  const at = marks + placeOf(col, row);
  store<u64>(at, load<u64>(at) | cells);
  noteMarked(col, select<i32>(row + <i32>ctz(cells), NO_ROW, cells !== 0));
}

/** The row may be NO_ROW. There is no branch here, since none could be foreseen. @inline */
export function noteMarked(col: i32, row: i32): void {
  const column = columnAt(col);
  store<i32>(markedEnd, col);
  markedEnd += (<usize>(i32(column.markedFrom === NO_ROW) & i32(row !== NO_ROW))) << 2;
  column.markedFrom = min(column.markedFrom, row);
}
