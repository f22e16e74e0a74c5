// The exact search: list the moves, play one, go deeper, undo. It is one loop over ply records, so it can pause between
// any two moves. It counts on the beam for a good line to prune against, and so tries moves in no special order.

import { AnyBoard } from "../../kernel/any-board";
import { scramble } from "../../kernel/bits";
import { Group } from "../../kernel/group";
import { visibleRows, width } from "../../kernel/source";
import { acceptLine, bestWorth, setLineCell } from "../../search/line";
import { SeenPositions } from "../../search/seen";
import { wake } from "../../search/sleep-set";
import { countPosition, sliceIsOver, spendWork, workCount } from "../../search/slice";
import { boundByDatabases, boundByTally } from "./bound";
import {
  countTrial,
  fillDatabases,
  isOnTrial,
  measureDatabases,
  priceAfter,
  shareReady,
  usesDatabases,
} from "./pattern-bound";
import { MOST_TILES_PER_MOVE } from "./pattern-database";
import { Ply } from "./ply";
import { Position } from "./position";
import { Pruning, uses } from "./pruning";
import { amountOf, countsMoves, hasTurnLimit } from "./rules";
import { countBroken } from "./stones";

/** The table of seen positions has 16 bytes a slot. Most searches need only the first, which keeps their memory small. */
const FIRST_TABLE_BITS: i32 = 17;
const LAST_TABLE_BITS: i32 = 22;

let root: Ply = changetype<Ply>(0);
/** The record of the position that is on the board. */
let ply: Ply = changetype<Ply>(0);
/** No move may be played once the undo stack is past this. */
let undoLimit: usize = 0;
let seen: SeenPositions = changetype<SeenPositions>(0);
let hasLastTable: bool = false;
/** Whether a line was too long for the memory. The search can then prove nothing, and goes no further. */
let isIncomplete: bool = false;
/** From the iteration of the proof that this search is a part of: src/search/proof.ts. */
let threshold: f64 = 0;
/**
 * Lines that are worth no more than this are pruned. It is the threshold, or the best line's worth if that is higher.
 */
let toBeat: f64 = 0;
/** The highest upper bound of any line that was pruned. */
let highestPruned: f64 = 0;
let isBranch: bool = false;
/** What a move counts for in the pattern databases, or 0 until that is chosen. */
let tilesPerMove: i32 = 0;
/** Whether the pattern databases are filled, and have followed the line being tried. */
let hasPrices: bool = false;
/**
 * A position that was searched under one threshold must be searched again under the next, so this changes every hash.
 */
let salt: u64 = 0;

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

/** Goes to the first position, which has a move. Returns how many it has. */
export function beginSearch<B extends AnyBoard>(position: Position<B>, newThreshold: f64): i32 {
  position.reset();
  ply = root;
  threshold = newThreshold;
  toBeat = -Infinity;
  salt = scramble(reinterpret<u64>(threshold));
  highestPruned = -Infinity;
  tilesPerMove = 0;
  hasPrices = false;
  isBranch = false;
  position.board.clearSet(ply.sleepSet);
  position.listMoves(ply, 0, width - 1, ply.sleepSet);
  return ply.count;
}

/**
 * Restricts a search that has just begun to one first move. The moves before it belong to other branches, so they join
 * the sleep set.
 */
export function keepToBranch<B extends AnyBoard>(position: Position<B>, first: i32): void {
  while (root.next < first) addToSleepSet<B>(position, root.move(root.next++));
  root.count = first + 1;
  isBranch = true;
}

/** Searches until the slice is over. Returns whether every line has been dealt with. */
export function search<B extends AnyBoard>(position: Position<B>): bool {
  if (!measureDatabases()) return false;
  // A proof's first iteration has an infinite threshold: it prunes every first move, only to learn their upper bounds.
  // Those are of use only with the databases. So until they are due, the search ignores that threshold and tries to
  // finish the whole proof, which on an easy board it does.
  toBeat = max(max(toBeat, <f64>bestWorth), isOnTrial() && threshold === Infinity ? -Infinity : threshold);
  if (usesDatabases && !isOnTrial() && !hasPrices) {
    if (tilesPerMove === 0) tilesPerMove = chooseTilesPerMove();
    hasPrices = fillDatabases(tilesPerMove);
    if (!hasPrices) return false;
    priceLine<B>(position.board, ply, position.tally.turn);
  }
  const workBefore = workCount();
  const isFinished = searchOn<B>(position);
  countTrial(workCount() - workBefore);
  return isFinished;
}

function searchOn<B extends AnyBoard>(position: Position<B>): bool {
  while (!sliceIsOver() && !isIncomplete) {
    if (ply.next < ply.count) tryMove<B>(position, ply.move(ply.next++));
    else if (ply !== root) leave<B>(position);
    else return true;
  }
  return false;
}

/** Lets the databases catch up with the moves that led to the ply `last`, which were played before they were filled. */
function priceLine<B extends AnyBoard>(board: B, last: Ply, turn: i32): void {
  if (last === root) return;
  priceLine<B>(board, last.before, turn - 1);
  priceAfter<B>(board, last.before.current, turn - 1);
}

/**
 * The databases bound the tiles left most tightly when a move counts for as many tiles as one more turn would remove. On
 * random boards, that is about a quarter of the tiles that the line to beat leaves.
 */
function chooseTilesPerMove(): i32 {
  const tilesLeft = hasTurnLimit ? max(0, -toBeat / amountOf(1).penalty) : 0;
  return <i32>min(MOST_TILES_PER_MOVE, 1 + tilesLeft / 4);
}

export function boundOfPruned(): f64 {
  return highestPruned;
}

export function hasGivenUp(): bool {
  return isIncomplete;
}

/** A rough share of the search that is done, from 0 to 1. */
export function searchProgress(): f64 {
  if (isOnTrial()) return max(shareReady(), shareSearched());
  return shareReady() < 1 ? shareReady() : shareSearched();
}

function shareSearched(): f64 {
  // With the move that comes next, so that only a search too large to measure has a share of 0.
  let done = shareOfFirst(ply.next + 1, ply.count + 1);
  for (let after = ply; after !== root; after = after.before) {
    const before = after.before;
    if (before === root && isBranch) break;
    const earlier = shareOfFirst(before.next - 1, before.count);
    done = earlier + done * (shareOfFirst(before.next, before.count) - earlier);
  }
  return done;
}

/**
 * The share of a position's work that its first moves take. Later ones have larger sleep sets and meet more seen
 * positions.
 */
function shareOfFirst(moves: i32, count: i32): f64 {
  const rest = 1 - <f64>moves / count;
  return 1 - rest * rest * rest * rest;
}

/** @inline */
function tryMove<B extends AnyBoard>(position: Position<B>, move: Group): void {
  const color = position.board.colorAt(move.anchor);
  countPosition();
  const broken = countBroken<B>(position.board, move);
  if (position.endsWith(move, color, broken)) {
    record(position.tally.worthAfter(color, move.size, broken), ply, position.tally.turn + 1);
    return;
  }
  // The tally would prune only one move in thirty more than the databases do.
  const upperBound = hasPrices ? boundByDatabases<B>(position, move) : boundByTally<B>(position, move, color);
  if (upperBound <= toBeat) {
    if (upperBound > highestPruned) highestPruned = upperBound;
    addToSleepSet<B>(position, move);
  } else if (ply.hasRoomAfter && position.board.undoTop <= undoLimit) enter<B>(position, move, color);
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
  if (uses(Pruning.SeenPositions) && isSeen<B>(position)) return;

  if (parent.closed === 0) wake<B>(board, move, parent.sleepSet, ply.sleepSet);
  else board.clearSet(ply.sleepSet);
  position.listMoves(ply, 0, width - 1, ply.sleepSet);
  if (ply.count > 0 || tally.worth <= bestWorth) return;

  // The game ends here only if the sleep set hides no move either.
  board.clearSet(ply.sleepSet);
  position.listMoves(ply, 0, width - 1, ply.sleepSet);
  if (ply.count === 0) record(tally.worth, parent, tally.turn);
  ply.clear();
}

/**
 * Where moves are counted, reaching a position in fewer is better, so the table compares turns instead of keying on
 * them. @inline
 */
function isSeen<B extends AnyBoard>(position: Position<B>): bool {
  const tally = position.tally;
  const turn = hasTurnLimit ? tally.turn : 0;
  return seen.visit(position.hash() + salt, countsMoves ? 0 : turn, <i32>tally.score - (countsMoves ? turn : 0));
}

function leave<B extends AnyBoard>(position: Position<B>): void {
  ply = ply.before;
  position.undo(ply.current, ply.color, ply.closed);
  addToSleepSet<B>(position, ply.current);
}

/** @inline */
function addToSleepSet<B extends AnyBoard>(position: Position<B>, move: Group): void {
  if (uses(Pruning.Commute) && !position.mayCloseColumn(move)) position.board.addCells(ply.sleepSet, move);
}

/** The line is the current move of each ply up to `last`. */
function record(worth: i64, last: Ply, moves: i32): void {
  if (worth <= bestWorth) return;
  acceptLine(worth, moves);
  toBeat = max(toBeat, <f64>worth);
  for (let turn = moves - 1, each = last; turn >= 0; turn--, each = each.before) setLineCell(turn, each.current.anchor);
}
