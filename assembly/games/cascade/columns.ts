// The board: Int8 columns, bottom first. Zero is an empty cell, and what lies above a column's tiles means nothing.
// With more than 255 colours, a second plane of columns holds the high byte of each tile, and falls with the first.

import { reserve, roundUp } from "../../kernel/memory";

/** Columns are read this many rows at a time. */
export const WORD_ROWS: i32 = 32;

export let width: i32 = 0;
export let height: i32 = 0;
/** From one column's tiles to the next's. */
export let stride: usize = 0;
/** From a tile to its high byte, or 0 if there are none. */
export let highPlane: usize = 0;
let tiles: usize = 0;

/** @inline */
export function openColumns(rows: i32, count: i32, planes: i32): void {
  height = rows;
  width = count;
  // The spare rows let a word be read one row up, and written past the top. A spare column on each side can be read too.
  stride = roundUp(rows, WORD_ROWS) + WORD_ROWS;
  const planeBytes = stride * (roundUp(count, 16) + 1);
  highPlane = planes > 1 ? planeBytes : 0;
  tiles = reserve(stride + <usize>planes * planeBytes) + stride;
}

/** @inline */
export function tilesOf(col: i32): usize {
  return tiles + <usize>col * stride;
}

/** For the caller, who writes and reads the columns. */
export function planeOf(col: i32, plane: i32): usize {
  return tilesOf(col) + <usize>plane * highPlane;
}
