// A spot is a cell as the number of its bit in a set, `col * side + row`. A move's spot is the lowest tile in its group's
// first column. Players draw among moves in the order of their spots, which does not depend on how the moves were found.

import { AnyBoard } from "../../../kernel/any-board";
import { bit, lowestBit } from "../../../kernel/bits";
import { roll } from "../../../kernel/dice";
import { cellAt, Group } from "../../../kernel/group";
import { width } from "../../../kernel/source";

export const NO_SPOT: i32 = -1;

/** @inline */
export function spotOf<B extends AnyBoard>(board: B, group: Group): i32 {
  return <i32>group.left * <i32>board.side + lowestBit(board.rowsIn(group.cells, group.left));
}

/** @inline */
export function cellOf<B extends AnyBoard>(board: B, spot: i32): i32 {
  return cellAt(<u32>spot / <u32>board.side, <u32>spot % <u32>board.side);
}

/** @inline */
export function colorAt<B extends AnyBoard>(board: B, spot: i32): i32 {
  return load<u8>(board.tiles(0) + spot);
}

/** The part of a set that the board's columns take. It is read eight bytes at a time. @inline */
export function usedBytes<B extends AnyBoard>(board: B): usize {
  return <usize>width * (board.side >> 3);
}

/** @inline */
export function addSpot(set: usize, spot: i32): void {
  const word = set + <usize>(spot >> 6) * 8;
  store<u64>(word, load<u64>(word) | bit(spot));
}

/** Any spot of a set, each as likely. */
export function drawSpot(set: usize, bytes: usize): i32 {
  let count = 0;
  for (let at: usize = 0; at < bytes; at += 8) count += <i32>popcnt(load<u64>(set + at));
  if (count === 0) return NO_SPOT;
  let before = roll(count);
  let at: usize = 0;
  for (; <i32>popcnt(load<u64>(set + at)) <= before; at += 8) before -= <i32>popcnt(load<u64>(set + at));
  return <i32>at * 8 + nthBit(load<u64>(set + at), before);
}

/** The set bit that has `before` below it. It halves the word, where a loop over the bits would be mispredicted. @inline */
function nthBit(word: u64, before: i32): i32 {
  let found = 0;
  for (let step = 32; step > 0; step >>= 1) found += step & -i32(<i32>popcnt(word & (bit(found + step) - 1)) <= before);
  return found;
}
