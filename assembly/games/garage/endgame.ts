// The last two turns of the exact search, where nearly all its time goes. pruning.ts says why each rule is safe.

import { lowestBit, rangeOfBits } from "../../kernel/bits";
import { Group } from "../../kernel/group";
import { visibleRows, width } from "../../kernel/source";
import { setLineCell } from "../../search/line";
import { countPosition, sliceIsOver, spendWork } from "../../search/slice";
import { GarageBoard } from "./any-board";
import { isHopeless } from "./bound";
import { bestMove, foundCell } from "./last-move";
import { listGroups, listSingles } from "./moves";
import { inheritFarMoves, isFar } from "./outlook";
import { Ply } from "./ply";
import { Pruning, uses } from "./pruning";
import { turns } from "./puzzle";
import { recordLine, scoreToBeat } from "./record";
import { SINGLE_SCORE } from "./scoring";
import { isOutOfStock, singleIn } from "./stock";

/** Lists the groups of a ply with two turns left. Its single tiles are listed later, a column at a time. */
export function listEndgame<B extends GarageBoard>(board: B, ply: Ply): void {
  const inherits = ply.depth > 0 && uses(Pruning.FarMoves);
  const left = inherits ? max(0, <i32>ply.plus(-1).current.left - 1) : 0;
  const right = inherits ? min(width - 1, <i32>ply.plus(-1).current.right + 1) : width - 1;
  listGroups<B>(board, ply, left, right);
  ply.openColumns = rangeOfBits(left, right);
  ply.upperBound = bestGroupScore<B>(board, ply, inherits);
  if (inherits) inheritFarMoves<B>(board, ply);
}

/** Tries each move with the best one after it. Returns false if the slice ends first. */
export function finishLines<B extends GarageBoard>(board: B, ply: Ply): bool {
  while (true) {
    while (ply.next < ply.count) {
      if (sliceIsOver()) return false;
      const move = ply.move(ply.next++);
      if (!isHopeless(ply, move.score)) finishLine<B>(board, ply, move);
    }
    if (ply.openColumns === 0 || isHopeless(ply, SINGLE_SCORE)) return true;
    const col = lowestBit(ply.openColumns);
    ply.openColumns &= ply.openColumns - 1;
    const singles = board.singles(col, ply.sleepSet);
    if (singles !== 0 && !areSinglesLost<B>(board, ply, col, singles)) listSingles<B>(board, ply, col, singles);
  }
}

/** No group of the position scores more. One that is not listed here was listed at an earlier ply. */
export function bestGroupScore<B extends GarageBoard>(board: B, ply: Ply, inherits: bool): i32 {
  let best = SINGLE_SCORE;
  for (let index = 0; index < ply.count; index++) best = max(best, ply.move(index).score);
  for (let back = 1; back <= ply.depth; back++) {
    const earlier = ply.plus(-back);
    for (let index = 0; index < earlier.count && earlier.move(index).score > best; index++) {
      const group = earlier.move(index);
      const isInherited = inherits && back === 1 && isFar(group, earlier.current);
      if (isInherited || board.holds(ply.sleepSet, group.anchor)) best = group.score;
    }
  }
  return best;
}

/** @inline */
function finishLine<B extends GarageBoard>(board: B, ply: Ply, move: Group): void {
  const score = ply.score + move.score;
  const toBeat = scoreToBeat - score;
  countPosition();
  if (ply.tilesLeft === move.size) {
    if (toBeat < 0) recordLine(ply, score, turns - 1);
    return;
  }
  if (ply.depth > 0 && isOutOfStock(ply.plus(-1).current, move, toBeat)) return;
  board.preview(move);
  if (ply.upperBound <= toBeat && uses(Pruning.NewEdges)) {
    board.seedNewEdges();
  } else {
    board.seedAllEdges();
    spendWork((width * visibleRows) >> 2);
  }
  const last = max(board.bestGroup(toBeat), SINGLE_SCORE);
  board.endPreview(move);
  if (last > toBeat) recordFullLine<B>(board, ply, score, last);
}

function recordFullLine<B extends GarageBoard>(board: B, ply: Ply, score: i32, last: i32): void {
  recordLine(ply, score + last, turns);
  // Which of two equal groups is found depends on the seeds, and the line must not.
  board.play(ply.current);
  board.seedAllEdges();
  bestMove<B>(board, last - 1);
  setLineCell(turns - 1, foundCell);
  board.undo(ply.current);
}

/** @inline */
function areSinglesLost<B extends GarageBoard>(board: B, ply: Ply, col: i32, singles: u64): bool {
  const toBeat = scoreToBeat - ply.score - SINGLE_SCORE;
  if (ply.upperBound > toBeat || !uses(Pruning.BlendSingles)) return false;
  if (ply.depth > 0 && isOutOfStock(ply.plus(-1).current, singleIn(col), toBeat)) return true;
  spendWork(1);
  board.blend(col, singles);
  board.seedNewEdges();
  const isLost = board.bestGroup(toBeat) === toBeat;
  board.restoreEdges();
  return isLost;
}
