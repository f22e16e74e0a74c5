// Matches that are 2 × 2 squares: an upright edge in each of two columns, and a level one between them.

import { columnAt, NO_ROW, placeOf, wordStart } from "./changes";
import { WORD_ROWS } from "./columns";
import { rights, ups } from "./edges";
import { mark } from "./marks";

/** The squares that a column shares with a changed one to its left are left to that one. */
export function markSquares(changed: i32): void {
  for (let col = changed - i32(columnAt(changed - 1).changedFrom === NO_ROW); col <= changed; col++) {
    const from = min(columnAt(col).changedFrom, columnAt(col + 1).changedFrom);
    for (let row = wordStart(from - 1); row < columnAt(col).top; row += WORD_ROWS) {
      const place = placeOf(col, row);
      const corners = <u64>(
        (load<u32>(ups + place) & load<u32>(ups + placeOf(col + 1, row)) & load<u32>(rights + place))
      );
      mark(col, row, corners | (corners << 1));
      mark(col + 1, row, corners | (corners << 1));
    }
  }
}
