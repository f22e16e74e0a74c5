// The ShareSingles rule, for the small board. With three turns left, most moves are single tiles, and those of one column
// lead to positions that differ only between their rows. So each second move is tested once for all the first moves that
// leave it as it is:
//
//     . b .     1 and 2 are single tiles. Whichever goes, the group of a's stays, and the b's fall by one.
//     . b b     Only the groups that touch the rows from 1 to 2 have to be found again.
//     . 2 .
//     . 1 .
//     a a .

import { bit, highestBit, lowestBit, rangeOfBits } from "../../kernel/bits";
import { Group } from "../../kernel/group";
import { visibleMask, visibleRows, width } from "../../kernel/source";
import { wake } from "../../search/sleep-set";
import { spendWork } from "../../search/slice";
import { isHopeless } from "./bound";
import { listGroups } from "./moves";
import { inheritFarMoves } from "./outlook";
import { Ply } from "./ply";
import { scoreToBeat } from "./record";
import { SINGLE_SCORE } from "./scoring";
import { SmallGarageBoard } from "./small-board";
import { isOutOfStock, singleIn } from "./stock";

/** The edges of the column's blend, which include those of every position after a first move. */
const BLENDED: usize = memory.data(64, 16);
/** The column before any move. */
const STANDING: usize = memory.data(16, 16);

/** One of the single tiles. */
let first: Group = changetype<Group>(0);
let col: i32 = 0;
let singles: u64 = 0;
/** What the last two moves must beat. */
let toBeat: i32 = 0;

/**
 * Returns the `rows` of the single tiles that begin no good line. The ply's current move is the lowest of them, and the
 * others follow it. The ply's upper bound must be known, and the next ply's score and tiles.
 */
export function findLostSingles(board: SmallGarageBoard, ply: Ply, rows: u64): u64 {
  first = ply.current;
  col = first.left;
  singles = rows;
  toBeat = scoreToBeat - ply.score - SINGLE_SCORE;
  if (toBeat < 2 * SINGLE_SCORE) return 0;
  const child = ply.plus(1);

  // The tile that falls in may be a second move too.
  const seconds = board.unstackedRows(col) | bit(visibleRows);
  board.blend(col, singles);
  board.seedNewEdges();
  // A group far below what is needed is not worth measuring.
  child.upperBound = board.bestGroup(max(ply.upperBound, toBeat >> 1));
  ruleOutWithBlend(board, ply, seconds);
  board.restoreEdges();
  return ruleOutOneByOne(board, ply);
}

/**
 * With the column blended: leaves the next ply with the far groups that their outlooks do not rule out, and open only the
 * columns whose single tiles a second blend does not.
 */
function ruleOutWithBlend(board: SmallGarageBoard, ply: Ply, seconds: u64): void {
  const child = ply.plus(1);
  const left = max(0, col - 1);
  const right = min(width - 1, col + 1);
  board.copyEdges(BLENDED);
  board.copySet(child.sleepSet, ply.sleepSet);
  for (let near = left; near <= right; near++) board.setRows(child.sleepSet, near, 0);
  child.clear();
  child.openColumns = rangeOfBits(left, right);
  inheritFarMoves<SmallGarageBoard>(board, child);

  for (let rest = child.openColumns; rest !== 0; rest &= rest - 1) {
    const other = lowestBit(rest);
    if (isOutOfStock(first, singleIn(other), toBeat - SINGLE_SCORE)) {
      child.openColumns ^= bit(other);
      continue;
    }
    if (other === col) board.blendTwice(col, seconds);
    else if (other === col - 1 || other === col + 1) board.blendBeside(other, col, singles);
    else board.blend(other, board.singles(other, child.sleepSet));
    if (isLastMoveLost(board, child, SINGLE_SCORE)) child.openColumns ^= bit(other);
    board.restoreEdges();
  }
}

function ruleOutOneByOne(board: SmallGarageBoard, ply: Ply): u64 {
  const child = ply.plus(1);
  // The last ply lends its list for the groups near the column. Its `sleepSet` has the cells there that need no look, because
  // their group is asleep or is already ruled out.
  const near = ply.plus(2);
  v128.store(STANDING, v128.load(board.tiles(col)));
  let lost: u64 = 0;
  let index = ply.next - 1;
  for (let rest = singles; rest !== 0; rest &= rest - 1, index++) {
    const row = lowestBit(rest);
    if (rest === singles || child.openColumns !== 0 || child.count > 0 || hasGroupToTest(board, near)) {
      const move = ply.move(index);
      board.play(move);
      if (rest === singles) wake<SmallGarageBoard>(board, move, ply.sleepSet, near.sleepSet);
      if (areSinglesLost(board, child) && areGroupsLost(board, child, near, row)) lost |= bit(row);
      board.undo(move);
    } else {
      lost |= bit(row);
    }
    // Going on to the next single tile changes the column from this row to just below that one.
    const changed = rangeOfBits(row, min(15, lowestBit(rest & (rest - 1))));
    board.removeRows(near.sleepSet, col - 1, changed);
    board.removeRows(near.sleepSet, col, changed | (changed >> 1));
    board.removeRows(near.sleepSet, col + 1, changed);
  }
  return lost;
}

/** @inline */
function hasGroupToTest(board: SmallGarageBoard, near: Ply): bool {
  return board.hasJoinedCell(BLENDED, col - 1, col + 1, near.sleepSet);
}

function areSinglesLost(board: SmallGarageBoard, child: Ply): bool {
  for (let rest = child.openColumns; rest !== 0; rest &= rest - 1) {
    const other = lowestBit(rest);
    board.blend(other, board.singles(other, child.sleepSet));
    const isLost = isLastMoveLost(board, child, SINGLE_SCORE);
    board.restoreEdges();
    if (!isLost) return false;
  }
  return true;
}

/** The single tile at `row` has been played. Groups that are ruled out for later ones too are not looked at again. */
function areGroupsLost(board: SmallGarageBoard, child: Ply, near: Ply, row: i32): bool {
  for (let index = child.count - 1; index >= 0; index--) {
    const group = child.move(index);
    if (isGroupLost(board, child, group, highestBit(singles))) child.put(index, child.move(--child.count));
    else if (!isGroupLost(board, child, group, row)) return false;
  }
  const left = max(0, col - 1);
  const right = min(width - 1, col + 1);
  near.clear();
  listGroups<SmallGarageBoard>(board, near, left, right);
  for (let each = left; each <= right; each++) board.setRows(near.sleepSet, each, visibleMask);
  let areLost: bool = true;
  for (let index = 0; index < near.count; index++) {
    const group = near.move(index);
    const lastRow = lastRowSparing(board, group, row);
    if (areLost && isGroupLost(board, child, group, lastRow)) continue;
    areLost = areLost && lastRow > row && isGroupLost(board, child, group, row);
    for (let each = left; each <= right; each++) board.removeRows(near.sleepSet, each, board.rowsIn(group.cells, each));
  }
  return areLost;
}

/** The highest single tile that, played in place of the one at `row`, leaves a group as it is. @inline */
function lastRowSparing(board: SmallGarageBoard, group: Group, row: i32): i32 {
  const inColumn = board.rowsIn(group.cells, col);
  const toLeft = col > 0 ? board.rowsIn(group.cells, col - 1) : 0;
  const toRight = col < 15 ? board.rowsIn(group.cells, col + 1) : 0;
  // A first move at some row changes this column below that row. So it spares the group if that row is lower than all of
  // the group's cells, from `row` up, that are in the column, just under a changed cell of it, or beside it.
  const touched = (inColumn | (inColumn << 1) | toLeft | toRight) & (0 - bit(row));
  return highestBit((singles & (touched - 1) & ~touched) | bit(row));
}

/** Whether a second move is lost after every first move from the one on the board up to that at `lastRow`. */
function isGroupLost(board: SmallGarageBoard, child: Ply, group: Group, lastRow: i32): bool {
  if (isOutOfStock(first, group, toBeat - group.score) || isHopeless(child, group.score)) return true;
  board.playOnEither(group, col, STANDING, lastRow);
  const isLost = isLastMoveLost(board, child, group.score);
  board.undo(group);
  return isLost;
}

/** A group with no edge beyond the blend's scores no more than the child's upper bound. */
function isLastMoveLost(board: SmallGarageBoard, child: Ply, secondScore: i32): bool {
  const lastToBeat = toBeat - secondScore;
  spendWork(2);
  if (child.upperBound <= lastToBeat) board.seedEdgesBeyond(BLENDED);
  else board.seedAllEdges();
  return lastToBeat >= SINGLE_SCORE && board.bestGroup(lastToBeat) === lastToBeat;
}
