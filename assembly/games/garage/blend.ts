// Most moves are single tiles. With two turns left, a *blend* stands for all those of one column at once. Here the right
// column is blended, and a 4 waits above it.
//
//     before     top 1 gone     2 gone     low 1 gone     the blend
//
//      5 1          5 4          5 4          5 4            o o
//
//      6 2          6 2          6 1          6 1            o o
//                                  |                           |
//      2 1          2 1          2 1          2-2            o-o
//
// No real move makes the blend's group of three, but every real group lies within a group of the blend. If none of those
// scores enough, all three moves are ruled out by one test.

import { fromLowest, upToHighest } from "../../kernel/bits";
import { GarageBoard } from "./any-board";

/**
 * The BlendSingles rule: gives a column every edge that it has after any one of the tiles in `singles` is removed.
 * Tiles from the lowest single up may fall by one, and tiles below the highest may stay, so between the two a cell gets
 * the edges of both its own tile and the one above.
 *
 * The other arguments are the rows where the column, fallen by one, matches its left and right neighbours, the tile
 * above, and the tile two above where it stood.
 * @inline
 */
export function blendEdges<B extends GarageBoard>(
  board: B,
  col: i32,
  singles: u64,
  toLeft: u64,
  toRight: u64,
  toAbove: u64,
  overGap: u64,
): void {
  const mayFall = fromLowest(singles);
  const mayStay = upToHighest(singles) >> 1;
  const up = board.upEdges;
  const across = board.rightEdges;
  board.setRows(across, col - 1, (board.rowsIn(across, col - 1) & mayStay) | (toLeft & mayFall));
  board.setRows(across, col, (board.rowsIn(across, col) & mayStay) | (toRight & mayFall));
  board.setRows(up, col, (board.rowsIn(up, col) & mayStay) | (toAbove & mayFall) | (overGap & (singles >> 1)));
}
