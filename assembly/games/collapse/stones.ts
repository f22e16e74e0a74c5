// The boards know nothing of stones, and join them into groups as they would any colour. Those groups are dropped here,
// and every other is widened by the stones that it breaks. So a move's cells are all that vanishes, and its size is that
// of its group alone.

import { AnyBoard } from "../../kernel/any-board";
import { Group } from "../../kernel/group";
import { GroupList } from "../../kernel/group-list";
import { roundUp } from "../../kernel/memory";
import { width } from "../../kernel/source";
import { spendWork } from "../../search/slice";
import { stone } from "./rules";

/** Adds to a list the move that takes a group, unless that is of stones. */
export function addWithStones<B extends AnyBoard>(board: B, group: Group, list: GroupList): void {
  if (board.colorAt(group.anchor) === stone) return;
  const move = list.blank;
  const left = max(0, <i32>group.left - 1);
  const right = min(width - 1, <i32>group.right + 1);
  const maskBytes = board.side >> 3;
  move.cells = move.body - <usize>left * maskBytes;
  for (let col = left; col <= right; col++)
    board.setRows(move.cells, col, rowsOf<B>(board, group, col) | brokenRows<B>(board, group, col));
  const first = left + i32(board.rowsIn(move.cells, left) === 0);
  move.describe(group.size, first, right - i32(board.rowsIn(move.cells, right) === 0), 0);
  move.anchor = group.anchor;
  list.add(move, roundUp(<usize>(right - left + 1) * maskBytes, 16));
  spendWork(1);
}

/** The stones that a group would break. @inline */
export function countBeside<B extends AnyBoard>(board: B, group: Group): i32 {
  let stones: u64 = 0;
  for (let col = <i32>group.left - 1; stone !== 0 && col <= <i32>group.right + 1; col++)
    stones += popcnt(brokenRows<B>(board, group, col));
  return <i32>stones;
}

/** The stones among a move's cells. @inline */
export function countBroken<B extends AnyBoard>(board: B, move: Group): i32 {
  return stone === 0 ? 0 : countCells<B>(board, move) - <i32>move.size;
}

function countCells<B extends AnyBoard>(board: B, move: Group): i32 {
  let cells: u64 = 0;
  for (let col = <i32>move.left; col <= <i32>move.right; col++) cells += popcnt(board.rowsIn(move.cells, col));
  return <i32>cells;
}

/** @inline */
function brokenRows<B extends AnyBoard>(board: B, group: Group, col: i32): u64 {
  const own = rowsOf<B>(board, group, col);
  const beside = (own << 1) | (own >> 1) | rowsOf<B>(board, group, col - 1) | rowsOf<B>(board, group, col + 1);
  return beside & board.rowsOfColor(board.tiles(col), stone);
}

/**
 * A group's rows in a column, or 0 outside its columns. It masks what it reads there, since a branch could not be
 * predicted. @inline
 */
function rowsOf<B extends AnyBoard>(board: B, group: Group, col: i32): u64 {
  return board.rowsIn(group.cells, col) & -i64(<u32>(col - group.left) <= <u32>(group.right - group.left));
}
