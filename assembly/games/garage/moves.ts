// Lists the moves of a ply that are awake, with their scores.

import { visibleRows, width } from "../../kernel/source";
import { GarageBoard } from "./any-board";
import { Ply } from "./ply";
import { SINGLE_SCORE, scoreOf } from "./scoring";

/** About what a random board has. */
const CELLS_PER_BENT_GROUP: i32 = 12;

/** The larger groups, highest score first, and then the single tiles by column. */
export function listInOrder<B extends GarageBoard>(board: B, ply: Ply): void {
  listGroups<B>(board, ply, 0, width - 1);
  ply.sortByScore();
  for (let col = 0; col < width; col++) listSingles<B>(board, ply, col, board.singles(col, ply.sleepSet));
}

/** The ply must be empty. @inline */
export function listGroups<B extends GarageBoard>(board: B, ply: Ply, left: i32, right: i32): void {
  board.listGroups(ply, left, right, ply.sleepSet);
  for (let index = 0; index < ply.count; index++) ply.move(index).score = scoreOf(ply.move(index));
}

/** @inline */
export function listSingles<B extends GarageBoard>(board: B, ply: Ply, col: i32, rows: u64): void {
  const first = ply.count;
  board.listSingles(ply, col, rows);
  for (let index = first; index < ply.count; index++) ply.move(index).score = SINGLE_SCORE;
}

/**
 * Like `listInOrder` with nothing asleep, but on a board with plenty of groups it may stop once it has `wanted`. It then
 * has those that turn a corner, since the best groups nearly always do.
 */
export function listLikeliest<B extends GarageBoard>(board: B, ply: Ply, wanted: i32): void {
  ply.clear();
  if (width * visibleRows >= wanted * CELLS_PER_BENT_GROUP) {
    for (let col = 0; col < width; col++) {
      const up = board.rowsIn(board.upEdges, col);
      const sideways = board.rowsIn(board.rightEdges, col) | board.rowsIn(board.rightEdges, col - 1);
      board.setRows(ply.sleepSet, col, ~((up | (up << 1)) & sideways));
    }
    listGroups<B>(board, ply, 0, width - 1);
    board.clearSet(ply.sleepSet);
    if (ply.count >= wanted) {
      ply.keepBest(wanted);
      return;
    }
    ply.clear();
  }
  listInOrder<B>(board, ply);
}
