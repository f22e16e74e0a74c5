// A sketch of the position being expanded: its weighted features and its hash, as running sums over its columns. A
// child's are found from the few columns that its move changes, without moving a tile on the board.

import { AnyBoard } from "../../kernel/any-board";
import { scramble } from "../../kernel/bits";
import { Group } from "../../kernel/group";
import { reserveZeroed } from "../../kernel/memory";
import { visibleRows, width } from "../../kernel/source";
import { keyOf, weighTrio } from "./columns";
import { closesColumns } from "./rules";

@unmanaged
@final
class Column {
  hash: u64 = 0;
  /** These two are sums over all the columns before it. */
  hashBefore: u64 = 0;
  weightBefore: i32 = 0;
  tiles: usize = 0;

  @inline
  plus(columns: i32): Column {
    return changetype<Column>(changetype<usize>(this) + <usize>columns * offsetof<Column>());
  }
}

const ODD: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Column 0, with two empty ones beyond each end of the board. */
let first: Column = changetype<Column>(0);
/** Room for the columns of a child. */
let fallen: usize = 0;

/**
 * The hash of the child that was weighed last. It is a sum over trios of columns, so closing a column changes only the
 * terms around it.
 */
export let childHash: u64 = 0;

export function reserveSketch<B extends AnyBoard>(board: B): void {
  first = changetype<Column>(reserveZeroed(<usize>(width + 4) * offsetof<Column>())).plus(2);
  fallen = reserveZeroed(<usize>width * board.side);
  for (let col = -2; col < width + 2; col++) first.plus(col).tiles = board.tiles(col >= 0 && col < width ? col : -1);
}

/** Makes this the position whose children are weighed. */
export function drawSketch<B extends AnyBoard, Bits>(board: B): void {
  const last = first.plus(width);
  for (let column = first; column !== last; column = column.plus(1)) column.hash = hashTiles<Bits>(column.tiles);
  for (let column = first.plus(-1); column !== last.plus(1); column = column.plus(1)) {
    const before = column.plus(-1);
    const next = column.plus(1);
    const key = keyOf(before.hash, column.hash, next.hash);
    next.hashBefore = column.hashBefore + key;
    next.weightBefore = column.weightBefore + weighTrio<B, Bits>(board, key, before.tiles, column.tiles, next.tiles);
  }
}

/** The weighted features of the position after a move. @inline */
export function weighChild<B extends AnyBoard, Bits>(board: B, move: Group): i32 {
  const right = <i32>move.right;
  const from = first.plus(<i32>move.left - 1);
  const to = first.plus(right + 2);
  const end = first.plus(width + 1);
  let weight = end.weightBefore - to.weightBefore + from.weightBefore;
  let hash = end.hashBefore - to.hashBefore + from.hashBefore;
  let before = from.plus(-1).tiles;
  let beforeHash = from.plus(-1).hash;
  let here = from.tiles;
  let hereHash = from.hash;
  for (let col = <i32>move.left; col <= right + 2; col++) {
    let next = first.plus(col).tiles;
    let nextHash = first.plus(col).hash;
    if (col <= right) {
      next = fallen + <usize>col * board.side;
      board.storeFallen(col, board.rowsIn(move.cells, col), next);
      nextHash = hashTiles<Bits>(next);
      if (nextHash === 0 && closesColumns) continue;
    }
    const key = keyOf(beforeHash, hereHash, nextHash);
    hash += key;
    weight += weighTrio<B, Bits>(board, key, before, here, next);
    before = here;
    beforeHash = hereHash;
    here = next;
    hereHash = nextHash;
  }
  childHash = hash;
  return weight;
}

export function countVisible<B extends AnyBoard>(board: B): i32 {
  let tiles: u64 = 0;
  for (let col = 0; col < width; col++) tiles += popcnt(board.filledRows(board.tiles(col)));
  return <i32>tiles;
}

/** How many waiting tiles fall in after the move that was weighed last. @inline */
export function countArrivals<B extends AnyBoard>(board: B, move: Group): i32 {
  let tiles: u64 = 0;
  for (let col = <i32>move.left; col <= <i32>move.right; col++) {
    const stayed = board.filledRows(board.tiles(col)) ^ board.rowsIn(move.cells, col);
    tiles += popcnt(board.filledRows(fallen + <usize>col * board.side)) - popcnt(stayed);
  }
  return <i32>tiles;
}

/** How much the move that was weighed last changes `hashOfColor`. @inline */
export function changeOfColor<B extends AnyBoard>(board: B, move: Group, color: i32): u64 {
  let change: u64 = 0;
  for (let col = <i32>move.left; col <= <i32>move.right; col++)
    change +=
      hashRows(board.rowsOfColor(fallen + <usize>col * board.side, color)) -
      hashRows(board.rowsOfColor(board.tiles(col), color));
  return change;
}

/** Of the cells that hold a colour. It leaves out the order of the columns, so closing one changes nothing. */
export function hashOfColor<B extends AnyBoard>(board: B, color: i32): u64 {
  let hash: u64 = 0;
  for (let col = 0; col < width; col++) hash += hashRows(board.rowsOfColor(board.tiles(col), color));
  return hash;
}

/** @inline */
function hashRows(rows: u64): u64 {
  return rotl(rows * ODD, 29) * ODD;
}

/** Zero for an empty column. @inline */
function hashTiles<Bits>(tiles: usize): u64 {
  let hash = scramble(load<u64>(tiles) + rotl(load<u64>(tiles, 8) * ODD, 31));
  if (sizeof<Bits>() > 2)
    for (let row = 16; row < visibleRows; row += 8) hash = scramble(hash + load<u64>(tiles + row));
  return hash;
}
