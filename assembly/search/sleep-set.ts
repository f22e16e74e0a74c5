// Sleep sets, by which an exact search tries only one order of two moves that commute. A move that has been tried is
// *asleep*: its cells join a set, and it is not listed below its later siblings until a move wakes it.
//
//     A . . . .     After B, A stays asleep: "B, then A" is "A, then B" again.
//     A . . B B
//     A C C . .     After C, A wakes: playing A first might have changed C.

import { AnyBoard } from "../kernel/any-board";
import { upToHighest } from "../kernel/bits";
import { Group } from "../kernel/group";

/**
 * Fills `sleepSet` with the cells of `before` that stay asleep after `move`, the last one played. These wake:
 *
 *     . e F F . .     M  the move
 *     . . F F e .     F  the rest of its columns, where tiles fell
 *     . b M F . .     b  beside the move or lower: removing one first would have changed the move
 *     . b M M b .     e  any other cell beside those columns whose edge into them changed
 *     . b F F b .
 *
 * @inline
 */
export function wake<B extends AnyBoard>(board: B, move: Group, before: usize, sleepSet: usize): void {
  const left = <i32>move.left;
  const right = <i32>move.right;
  const oldEdges = board.oldRightEdges;
  board.copySet(sleepSet, before);
  for (let col = left; col <= right; col++) board.setRows(sleepSet, col, 0);
  const changedLeft = board.rowsIn(board.rightEdges, left - 1) ^ board.rowsIn(oldEdges, left - 1);
  const changedRight = board.rowsIn(board.rightEdges, right) ^ board.rowsIn(oldEdges, right);
  board.removeRows(sleepSet, left - 1, changedLeft | upToHighest(board.rowsIn(move.cells, left)));
  board.removeRows(sleepSet, right + 1, changedRight | upToHighest(board.rowsIn(move.cells, right)));
}
