// Lists the legal moves with no swap tried. A tile that moves makes a line if it is like two tiles beside where it lands, and
// a whole column is asked that at once. For a tile `t` that moves right to `o`, the two are one of these pairs:
//
//     . a . .
//     . b . .     a b
//     t o c c     b d      and likewise to the left, up and down
//     . d . .     d e
//     . e . .     c c

import { cellAt } from "../../kernel/group";
import { zeros } from "../../kernel/lanes";
import { visibleMask, width } from "../../kernel/source";
import { spendWork } from "../../search/slice";
import { columnAt, SLOT_BYTES, UPWARD, visibleTiles } from "./board";
import { isSideways } from "./rules";

/** Room for a u16 for every pair of neighbouring cells. */
export const MOVES_BYTES: usize = 2 * 2 * 16 * 16;

/** The visible tiles, with zeros all round each column, so that a load from a few bytes off shifts it by as many rows. */
const PADDED: usize = memory.data(24 * <i32>SLOT_BYTES, 16) + 4 * SLOT_BYTES;

/** Returns how many. With `mustRemove`, it may leave out moves that are sure to remove nothing. */
export function listMoves(list: usize, mustRemove: bool): i32 {
  for (let col = 0; col < width + 3; col++) v128.store(PADDED + <usize>col * SLOT_BYTES, visibleTiles(col));
  let end = list;
  for (let col = 0; col < width; col++) {
    const own = PADDED + <usize>col * SLOT_BYTES;
    const filled = rowsOfTiles(own);
    const bothFilled = filled & rowsOfTiles(own + SLOT_BYTES);
    const matching = (linesAcross(own, SLOT_BYTES) | linesAcross(own + SLOT_BYTES, -SLOT_BYTES)) & bothFilled;
    if (!isSideways) {
      const upward = (linesUpright(own, 1) | (linesUpright(own, -1) >> 1)) & filled & (filled >> 1);
      end = addMoves(addMoves(end, col, matching), col + UPWARD, upward);
    } else if (col + 1 < width) {
      end = addMoves(end, col, rowsThatDiffer(col) & (mustRemove ? matching | ~bothFilled : -1));
    }
  }
  spendWork(1 + (width >> 2));
  return <i32>(end - list) >> 1;
}

/** @inline */
export function moveAt(list: usize, index: i32): i32 {
  return load<u16>(list + 2 * <usize>index);
}

/** @inline */
function addMoves(end: usize, col: i32, rows: u32): usize {
  let at = end;
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    store<u16>(at, cellAt(col, ctz(rest)));
    at += 2;
  }
  return at;
}

/** The rows whose tile makes a line if it moves one column, by `step` bytes. @inline */
function linesAcross(own: usize, step: usize): u32 {
  const tiles = v128.load(own);
  const onward = v128.and(isLike(tiles, own + 2 * step), isLike(tiles, own + 3 * step));
  return i8x16.bitmask(v128.or(onward, isInLine(tiles, own + step, 1)));
}

/** The same for one row, up or down. @inline */
function linesUpright(own: usize, step: usize): u32 {
  const tiles = v128.load(own);
  const onward = v128.and(isLike(tiles, own + 2 * step), isLike(tiles, own + 3 * step));
  return i8x16.bitmask(v128.or(onward, isInLine(tiles, own + step, SLOT_BYTES)));
}

/** Whether tiles that land at `at` are in a line that runs by `step` bytes. @inline */
function isInLine(tiles: v128, at: usize, step: usize): v128 {
  const before = isLike(tiles, at - step);
  const after = isLike(tiles, at + step);
  return v128.or(
    v128.and(before, v128.or(after, isLike(tiles, at - 2 * step))),
    v128.and(after, isLike(tiles, at + 2 * step)),
  );
}

/** @inline */
function isLike(tiles: v128, at: usize): v128 {
  return i8x16.eq(tiles, v128.load(at));
}

/** @inline */
function rowsOfTiles(at: usize): u32 {
  return i8x16.bitmask(i8x16.gt_s(v128.load(at), zeros()));
}

/** The visible rows in which a column differs from the next, and neither has a wall. A wall's sign bit is set. @inline */
function rowsThatDiffer(col: i32): u32 {
  const own = v128.load(columnAt(col));
  const next = v128.load(columnAt(col + 1));
  return <u32>visibleMask & ~i8x16.bitmask(v128.or(i8x16.eq(own, next), v128.or(own, next)));
}
