// The exact search: list the moves, play one, go deeper, undo. It is a loop over one record a turn, so it can pause anywhere.
//
// Sideways moves may go on for ever without removing a tile, so those games are searched by iterative deepening. It ends when
// an iteration meets no new position on its last turn but one.

import { reserve } from "../../kernel/memory";
import { visibleRows, width } from "../../kernel/source";
import { acceptLine, bestWorth, lineLength, setLineCell } from "../../search/line";
import { SeenPositions } from "../../search/seen";
import { countPosition, sliceIsOver, spendWork } from "../../search/slice";
import { hashBoard, play, resetBoard, restoreBoard, SLOT_BYTES, saveBoard, undo, visibleTiles } from "./board";
import { listMoves, MOVES_BYTES, moveAt } from "./moves";
import { Pruning, uses } from "./pruning";
import {
  colorCount,
  countsMoves,
  isSideways,
  tallestColumn,
  tileCount,
  turns,
  WORTH_OF_A_TILE,
  worthOf,
} from "./rules";

/** No line that it tries is longer. Where a longer one might be better, it gives up the proof. */
export const DEEPEST: i32 = 1000;
const TABLE_BITS: i32 = 20;
/** On seeded random boards, an iteration takes about this many times the work of the last, and a move removes this many tiles. */
const ITERATION_GROWTH: f64 = 8;
const TILES_A_MOVE: i32 = 6;

const HEADER: usize = 16;
const PLY_BYTES: usize = HEADER + 16 * SLOT_BYTES + MOVES_BYTES;

/** One turn of the line being tried: its position, and then its moves. */
@unmanaged
@final
class Ply {
  /** Of the moves that led here. */
  gain: i32 = 0;
  count: i32 = 0;
  next: i32 = 0;

  @inline
  get record(): usize {
    return changetype<usize>(this) + HEADER;
  }

  @inline
  get moves(): usize {
    return this.record + 16 * SLOT_BYTES;
  }
}

let plies: usize = 0;
let seen: SeenPositions = changetype<SeenPositions>(0);
let mostMoves: i32 = 0;
/** The turn of the position on the board, and the most moves that this iteration's lines have. */
let turn: i32 = 0;
let depth: i32 = 0;
/** Whether this iteration has come to its last turn. */
let hasReachedDepth: bool = false;
/** Lines that are worth no more than this may be passed over. */
let threshold: f64 = 0;
let isIncomplete: bool = false;

export function reserveSearch(longest: i32): void {
  mostMoves = longest;
  plies = reserve(<usize>(min(DEEPEST, longest) + 2) * PLY_BYTES);
  seen = SeenPositions.reserve(longest > 2 ? TABLE_BITS : 10);
  isIncomplete = false;
}

/** Returns the number of first moves. */
export function beginSearch(toBeat: f64): i32 {
  threshold = toBeat;
  resetBoard();
  if (worthOf(0, 0) > bestWorth) acceptLine(worthOf(0, 0), 0);
  beginIteration(isSideways ? 1 : min(DEEPEST, mostMoves));
  return listMoves(plyAt(1).moves, false);
}

/** Restricts a search that has just begun, and does not deepen, to one first move. */
export function keepToBranch(first: i32): void {
  plyAt(0).next = first;
  plyAt(0).count = first + 1;
}

/** Searches until the slice is over. Returns whether every line has been dealt with. */
export function search(): bool {
  restoreBoard(plyAt(turn).record);
  while (!sliceIsOver() && !isIncomplete) {
    const ply = plyAt(turn);
    if (ply.next < ply.count) tryMove(ply);
    else if (turn > 0) restoreBoard(plyAt(--turn).record);
    else if (!hasReachedDepth || depth >= turns || (!isSideways && depth === mostMoves)) return true;
    else if (depth === DEEPEST) isIncomplete = true;
    else beginIteration(depth + 1);
  }
  // A search that has given up must still use its slices.
  spendWork(i32(isIncomplete) << 10);
  return false;
}

export function hasGivenUp(): bool {
  return isIncomplete;
}

/** Taking each move of a position to have an equal part, and allowing for the iterations to come. */
export function searchProgress(): f64 {
  let done: f64 = 0;
  for (let at = turn; at >= 0; at--) done = (plyAt(at).next - i32(at < turn) + done) / max(1, plyAt(at).count);
  const isCleared = countsMoves && bestWorth > -WORTH_OF_A_TILE;
  const lastDepth = min(mostMoves, isCleared ? lineLength() - 1 : tileCount / TILES_A_MOVE);
  for (let later = depth; later < min(lastDepth, depth + 20); later++) done /= ITERATION_GROWTH;
  return done;
}

function beginIteration(moves: i32): void {
  depth = moves;
  turn = 0;
  hasReachedDepth = false;
  enter(0);
}

/** @inline */
function tryMove(ply: Ply): void {
  countPosition();
  const gain = ply.gain + play(moveAt(ply.moves, ply.next++));
  if (worthOf(gain, turn + 1) > bestWorth) keepLine(gain);
  if (turn + 1 < depth && isWorthEntering(gain)) {
    turn++;
    enter(gain);
  } else {
    undo(ply.record);
  }
}

function enter(gain: i32): void {
  const ply = plyAt(turn);
  const isLast = turn + 1 === depth;
  hasReachedDepth = hasReachedDepth || isLast;
  saveBoard(ply.record);
  ply.gain = gain;
  ply.next = 0;
  ply.count = listMoves(ply.moves, isLast && uses(Pruning.LastMoveRemoves));
}

/** Of the position after a move of this turn. */
function isWorthEntering(gain: i32): bool {
  if (countsMoves && uses(Pruning.StuckColors)) {
    const upperBound = worthOf(tileCount - stuckTiles(), turn + 2);
    if (upperBound <= bestWorth || <f64>upperBound <= threshold) return false;
  }
  if (!uses(Pruning.Seen)) return true;
  spendWork(1);
  // A position that an earlier iteration met on this very turn must be searched again, and more deeply.
  return !seen.visit(hashBoard() + gain, 0, depth - (turn + 1) * (DEEPEST + 1));
}

function stuckTiles(): i32 {
  let stuck = 0;
  for (let color = 1; color <= colorCount && tallestColumn <= visibleRows; color++) {
    let tiles = 0;
    for (let col = 0; col < width && tiles < 3; col++)
      tiles += popcnt(i8x16.bitmask(i8x16.eq(visibleTiles(col), i8x16.splat(<i8>color))));
    stuck += tiles < 3 ? tiles : 0;
  }
  spendWork(colorCount >> 2);
  return stuck;
}

function keepLine(gain: i32): void {
  acceptLine(worthOf(gain, turn + 1), turn + 1);
  for (let at = 0; at <= turn; at++) setLineCell(at, moveAt(plyAt(at).moves, plyAt(at).next - 1));
}

/** @inline */
function plyAt(at: i32): Ply {
  return changetype<Ply>(plies + <usize>at * PLY_BYTES);
}
