// The puzzle being solved: fixed from `openPuzzle` on. TypeScript writes the settled tiles into the source, as codes
// from 1, one for each colour.

import { resetArena } from "../../kernel/memory";
import { reserveSource, setShape, visibleRows } from "../../kernel/source";

export let colorCount: i32 = 0;
export let tileCount: i32 = 0;
export let tallestColumn: i32 = 0;
/** Whether any tile starts above the visible rows. */
export let hasWaitingTiles: bool = false;

/** `tallest` is the most tiles in a column. */
export function openPuzzle(columns: i32, rows: i32, tallest: i32, colors: i32, tiles: i32): void {
  resetArena();
  setShape(columns, rows);
  reserveSource(tallest);
  colorCount = colors;
  tileCount = tiles;
  tallestColumn = tallest;
  hasWaitingTiles = tallest > visibleRows;
}
