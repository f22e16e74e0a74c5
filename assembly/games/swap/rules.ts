// The puzzle being solved and its rules. TypeScript writes the settled columns into the source: a tile as a code from 1, a
// wall as `WALL`, and 0 for an empty cell. A column ends below any wall among its waiting rows.

import { resetArena } from "../../kernel/memory";
import { reserveSource, setShape } from "../../kernel/source";

export const WALL: i8 = -1;
/** Where moves are counted, each tile left costs this many. src/swap/reference.ts has the same. */
export const WORTH_OF_A_TILE: i64 = 1 << 20;

export let isSideways: bool = false;
export let countsMoves: bool = false;
export let chains: bool = false;
export let hasWalls: bool = false;
export let colorCount: i32 = 0;
export let tileCount: i32 = 0;
export let tallestColumn: i32 = 0;
/** The limit on turns, which may be infinite. */
export let turns: f64 = 0;

export function openPuzzle(columns: i32, rows: i32, tallest: i32, colors: i32, tiles: i32): void {
  resetArena();
  setShape(columns, rows);
  reserveSource(tallest);
  tallestColumn = tallest;
  colorCount = colors;
  tileCount = tiles;
}

export function setRules(sideways: bool, counts: bool, chain: bool, walls: bool, limit: f64): void {
  isSideways = sideways;
  countsMoves = counts;
  chains = chain;
  hasWalls = walls;
  turns = limit;
}

/** Of a line that stops after so many moves. `gain` is its points or, where moves are counted, the tiles that it removed. @inline */
export function worthOf(gain: i32, moves: i32): i64 {
  return countsMoves ? WORTH_OF_A_TILE * (gain - tileCount) - moves : gain;
}
