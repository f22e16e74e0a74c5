// Matches that are lines. A new one must have a changed cell, or it would have vanished in the last round.

import { columnAt, placeOf, wordStart } from "./changes";
import { WORD_ROWS } from "./columns";
import { rights, ups } from "./edges";
import { mark } from "./marks";

export function markLines(col: i32, size: i32): void {
  const column = columnAt(col);
  for (let row = wordStart(column.changedFrom - size + 1); row + size <= column.top; row += WORD_ROWS)
    markUpright(col, row, size);
  for (let row = wordStart(column.changedFrom); row < column.top; row += WORD_ROWS) markLevel(col, row, size);
}

/** The lines in a column that start in this word. @inline */
function markUpright(col: i32, row: i32, size: i32): void {
  let starts = ~(<u32>0);
  for (let step = 0; step < size - 1 && starts !== 0; step++)
    starts &= <u32>(load<u64>(ups + placeOf(col, row + (step & -8))) >> (step & 7));
  if (starts === 0) return;
  for (let first = 0; first < size; first += WORD_ROWS) {
    let cells = <u64>starts;
    for (let step = min(size - first, WORD_ROWS) - 1; step > 0; step--) cells |= cells << 1;
    mark(col, row + first, cells);
  }
}

/** The lines in a word's rows that cross a column. Each is left to the leftmost column that has changed there. @inline */
function markLevel(col: i32, row: i32, size: i32): void {
  // The rows in which the tiles from `first` to `col` are alike.
  let reach = ~(<u32>0);
  for (let first = col; reach !== 0 && first > col - size; first--) {
    let rows = reach;
    for (let each = col; each < first + size - 1 && rows !== 0; each++) rows &= load<u32>(rights + placeOf(each, row));
    if (rows !== 0) for (let each = first; each < first + size; each++) mark(each, row, rows);
    if (columnAt(first - 1).changedFrom < row + WORD_ROWS) break;
    reach &= load<u32>(rights + placeOf(first - 1, row));
  }
}
