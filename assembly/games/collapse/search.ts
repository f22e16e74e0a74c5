// The exact search: list the moves, play one, go deeper, undo. It is one loop over ply records, so it can pause between
// any two moves. It counts on the beam for a good line to prune against, and so tries moves in no special order.

import { AnyBoard } from "../../kernel/any-board";
import { Group } from "../../kernel/group";
import { visibleRows, width } from "../../kernel/source";
import { acceptLine, bestWorth, setLineCell } from "../../search/line";
import { SeenPositions } from "../../search/seen";
import { wake } from "../../search/sleep";
import { countPosition, sliceIsOver, spendWork } from "../../search/slice";
import { isHopeless } from "./bound";
import { Ply } from "./ply";
import { Position } from "./position";
import { Pruning, uses } from "./pruning";
import { hasTurnLimit } from "./rules";

/** The table of seen positions has 16 bytes a slot. Most searches need only the first, which keeps their memory small. */
const FIRST_TABLE_BITS: i32 = 17;
const LAST_TABLE_BITS: i32 = 22;

let root: Ply = changetype<Ply>(0);
/** That of the position on the board. */
let ply: Ply = changetype<Ply>(0);
/** No move may be played once the undo stack is past this. */
let undoLimit: usize = 0;
let seen: SeenPositions = changetype<SeenPositions>(0);
let hasLastTable: bool = false;
/** Whether a line was too long for the memory. The search can then prove nothing, and goes no further. */
let isIncomplete: bool = false;

export function reserveSearch(plyBytes: usize, lastUndo: usize): void {
  root = Ply.reserve(plyBytes);
  ply = root;
  undoLimit = lastUndo;
  seen = SeenPositions.reserve(FIRST_TABLE_BITS);
  hasLastTable = false;
  isIncomplete = false;
}

export function needsLargerTable(): bool {
  return seen.isFull && !hasLastTable;
}

export function reserveLargerTable(): void {
  seen = SeenPositions.reserve(LAST_TABLE_BITS);
  hasLastTable = true;
}

/** Goes to the first position, which has a move. */
export function beginSearch<B extends AnyBoard>(position: Position<B>): void {
  position.reset();
  ply = root;
  position.board.clearSet(ply.asleep);
  position.listMoves(ply, 0, width - 1, ply.asleep);
}

/** Searches until the slice is over. Returns whether every line has been dealt with. */
export function search<B extends AnyBoard>(position: Position<B>): bool {
  while (!sliceIsOver() && !isIncomplete) {
    if (ply.next < ply.count) tryMove<B>(position, ply.move(ply.next++));
    else if (ply !== root) leave<B>(position);
    else return true;
  }
  return false;
}

export function hasGivenUp(): bool {
  return isIncomplete;
}

/** A rough share of the search that is done, from 0 to 1. */
export function searchProgress(): f64 {
  let done: f64 = 0;
  for (let after = ply; after !== root; after = after.before) {
    const earlier = shareOfFirst(after.before.next - 1, after.before.count);
    done = earlier + done * (shareOfFirst(after.before.next, after.before.count) - earlier);
  }
  return done;
}

/** Later moves find more of the board asleep or seen, so the first few take most of the work. */
function shareOfFirst(moves: i32, count: i32): f64 {
  const rest = 1 - <f64>moves / count;
  return 1 - rest * rest * rest * rest;
}

/** @inline */
function tryMove<B extends AnyBoard>(position: Position<B>, move: Group): void {
  const color = position.board.colorAt(move.anchor);
  countPosition();
  if (position.endsWith(move)) record(position.tally.worthAfter(color, move.size), ply, position.tally.turn + 1);
  else if (isHopeless<B>(position, move, color)) putToSleep<B>(position, move);
  else if (ply.hasRoomAfter && position.board.undoTop <= undoLimit) enter<B>(position, move, color);
  else isIncomplete = true;
}

function enter<B extends AnyBoard>(position: Position<B>, move: Group, color: i32): void {
  const board = position.board;
  const tally = position.tally;
  const parent = ply;
  parent.color = color;
  parent.closed = position.play(move, color);
  ply = parent.open();
  spendWork(2 + ((width * (8 + visibleRows)) >> 6));
  if (uses(Pruning.SeenPositions) && seen.visit(position.hash(), hasTurnLimit ? tally.turn : 0, <i32>tally.score))
    return;

  if (parent.closed === 0) wake<B>(board, move, parent.asleep, ply.asleep);
  else board.clearSet(ply.asleep);
  position.listMoves(ply, 0, width - 1, ply.asleep);
  if (ply.count > 0 || tally.worth <= bestWorth) return;

  // The game ends here only if no move is asleep either.
  board.clearSet(ply.asleep);
  position.listMoves(ply, 0, width - 1, ply.asleep);
  if (ply.count === 0) record(tally.worth, parent, tally.turn);
  ply.clear();
}

function leave<B extends AnyBoard>(position: Position<B>): void {
  ply = ply.before;
  position.undo(ply.current, ply.color, ply.closed);
  putToSleep<B>(position, ply.current);
}

/** @inline */
function putToSleep<B extends AnyBoard>(position: Position<B>, move: Group): void {
  if (uses(Pruning.Commute) && !position.mayCloseColumn(move)) position.board.addCells(ply.asleep, move);
}

/** The line is the current move of each ply up to `last`. */
function record(worth: i64, last: Ply, moves: i32): void {
  if (worth <= bestWorth) return;
  acceptLine(worth, moves);
  for (let turn = moves - 1, each = last; turn >= 0; turn--, each = each.before) setLineCell(turn, each.current.anchor);
}
