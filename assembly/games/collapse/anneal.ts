// Simulated annealing on the best line. It keeps the line's plan, and mends its details.
//
// A *sweep* plays the line from its start, and before each move makes a few *tries*. A try changes the taps from there on a
// little, and plays them until it *rejoins* the line, with the same tiles left, or the game ends. The Metropolis rule then
// keeps it or not. So only one position is ever saved, however long the line.
//
// Only what a sweep has really played becomes the best line, so a collision of hashes cannot give a wrong score.

import { AnyBoard } from "../../kernel/any-board";
import { bit, lowestBit } from "../../kernel/bits";
import { roll, seedDice } from "../../kernel/dice";
import { cellAt, colOf, rowOf } from "../../kernel/group";
import { copyVectors, reserve } from "../../kernel/memory";
import { width } from "../../kernel/source";
import { acceptLine, bestWorth, lineCell, lineLength, setLineCell } from "../../search/line";
import { countPosition, positionsAreSpent, sliceIsOver, spendWork, workCount } from "../../search/slice";
import { GONE, Identities } from "./identities";
import { Position } from "./position";
import { clearBonus, hasTurnLimit, minGroup, mostMoves, stone } from "./rules";
import { end, firstOfTry, head, LONGEST_TRY, reserveSteps, Step, splice, stepAt, takeHead, worth } from "./steps";
import { Tally } from "./tally";
import {
  addWaiting,
  deleteTap,
  dropWaiting,
  insertTap,
  isPastChanges,
  NO_TAP,
  nextTap,
  reorderTaps,
  resetTaps,
  waitingCount,
  waitingTap,
} from "./taps";

// These were chosen by trial on seeded random boards. The score changes little with any of them.
const TRIES_A_MOVE: i32 = 3;
const MOST_CHANGES: i32 = 3;
/** In a hundred changes. The rest reorder taps. */
const INSERTIONS: i32 = 35;
const DELETIONS: i32 = 10;

/** In place of a cell. */
const GAME_OVER: i32 = -3;
const GIVEN_UP: i32 = -4;

let identities: usize = 0;
/** A copy of the position that the sweep has reached. */
let saved: usize = 0;
let triesLeft: i32 = 0;
let lastWork: f64 = 0;
let coolest: f64 = 0;
/** How much the temperature falls for each unit of work. */
let cooling: f64 = 0;

/** The temperatures are in points. */
export function beginAnnealing<B extends AnyBoard>(
  position: Position<B>,
  work: f64,
  from: f64,
  to: f64,
  seed: i32,
): void {
  reserveSteps(mostMoves);
  identities = reserve(Identities.bytes<B>());
  saved = reserve(Identities.bytes<B>() + Tally.bytes() + position.board.positionBytes);
  seedDice(seed);
  lastWork = workCount() + work;
  coolest = to;
  cooling = (from - to) / work;
  restart<B>(position);
  for (let turn = 0; turn < lineLength(); turn++) advance<B>(position, lineCell(turn));
  beginSweep<B>(position);
}

/** Works until the slice is over. Returns whether the pass has ended. */
export function anneal<B extends AnyBoard>(position: Position<B>): bool {
  while (!sliceIsOver()) {
    if (head === end) {
      if (anyMove<B>(position) !== GAME_OVER) return true;
      keepIfBest(position.tally);
      if (workCount() >= lastWork) return true;
      beginSweep<B>(position);
    } else if (triesLeft-- > 0 && workCount() < lastWork) {
      changeTaps<B>(position);
      playTry<B>(position);
      copyPosition<B>(position, false);
    } else {
      const cell = tiles<B>().cellOf(position.board, takeHead().tap);
      if (!isLegal<B>(position.board, cell)) return true;
      countPosition();
      advance<B>(position, cell);
      copyPosition<B>(position, true);
      triesLeft = TRIES_A_MOVE;
    }
  }
  return false;
}

function keepIfBest(tally: Tally): void {
  if (tally.worth <= bestWorth) return;
  acceptLine(tally.worth, tally.turn);
  for (let turn = 0; turn < tally.turn; turn++) setLineCell(turn, stepAt(turn).cell);
}

/** The position is at the end of the line. */
function beginSweep<B extends AnyBoard>(position: Position<B>): void {
  const tally = position.tally;
  describe<B>(stepAt(tally.turn), tally);
  splice(0, tally.turn, end, <f64>tally.worth);
  restart<B>(position);
  triesLeft = TRIES_A_MOVE;
}

function restart<B extends AnyBoard>(position: Position<B>): void {
  position.reset();
  tiles<B>().reset();
  copyPosition<B>(position, true);
}

/** Plays a move of the line. Its tap names any tile of its group, so that the next sweep may split it another way. */
function advance<B extends AnyBoard>(position: Position<B>, cell: i32): void {
  const step = stepAt(position.tally.turn);
  const group = position.board.groupAt(cell);
  const col = <i32>group.left + roll(<i32>group.right - <i32>group.left + 1);
  describe<B>(step, position.tally);
  step.tap = tiles<B>().at(cellAt(col, anyBit(position.board.rowsIn(group.cells, col))));
  step.cell = cell;
  play<B>(position, cell);
}

function changeTaps<B extends AnyBoard>(position: Position<B>): void {
  resetTaps();
  for (let changes = 0; changes === 0 || (changes < MOST_CHANGES && roll(3) === 0); changes++) {
    const index = changes === 0 ? 0 : roll(4);
    const kind = roll(100);
    if (kind < INSERTIONS) insertTap(index, tiles<B>().at(anyMove<B>(position)));
    else if (kind < INSERTIONS + DELETIONS) deleteTap(index);
    else reorderTaps(index);
  }
}

function playTry<B extends AnyBoard>(position: Position<B>): void {
  const tally = position.tally;
  const least = leastToKeep();
  let old = head;
  for (let moves = 0; moves < LONGEST_TRY && !positionsAreSpent(); moves++) {
    if (tally.score + tally.upperBound + (tally.stuckColors === 0 ? clearBonus : 0) < least) return;
    const step = stepAt(firstOfTry() + moves);
    describe<B>(step, tally);
    while (stepAt(old).tilesLeft > tally.tilesLeft) old++;
    const rejoins =
      moves > 0 && isPastChanges() && isSame(step, stepAt(old)) && (!hasTurnLimit || moves === old - head);
    const cell = rejoins || position.isCutOff ? GAME_OVER : nextMove<B>(position);
    if (cell === GIVEN_UP) return;
    if (cell === GAME_OVER) {
      const newWorth = rejoins ? tally.score + stepAt(old).score : <f64>tally.worth;
      step.tap = stepAt(old).tap;
      if (newWorth >= least) splice(firstOfTry(), moves, rejoins ? old : end, newWorth);
      return;
    }
    step.tap = tiles<B>().at(cell);
    countPosition();
    play<B>(position, cell);
  }
}

/** The Metropolis rule, drawn before the try so that a bound can cut it short. A new best is held until its sweep ends. */
function leastToKeep(): f64 {
  if (worth > <f64>bestWorth) return worth;
  const temperature = coolest + cooling * max<f64>(0, lastWork - workCount());
  // Nearly an exponential draw: its whole halvings, and then a share of one.
  const bits = roll(1 << 30);
  return worth - temperature * Math.LN2 * (<f64>(clz(bits) - 2) + <f64>(bits & 255) / 256);
}

/** A tap whose tile is gone is dropped. One whose tile is in no legal group waits, and is tried again after each move. @inline */
function nextMove<B extends AnyBoard>(position: Position<B>): i32 {
  const board = position.board;
  for (let index = waitingCount - 1; index >= 0; index--) {
    const cell = tiles<B>().cellOf(board, waitingTap(index));
    const isReady = isLegal<B>(board, cell);
    if (isReady || cell === GONE) dropWaiting(index);
    if (isReady) return cell;
  }
  for (let tap = nextTap(); tap !== NO_TAP; tap = nextTap()) {
    const cell = tiles<B>().cellOf(board, tap);
    if (isLegal<B>(board, cell)) return cell;
    if (cell !== GONE && !addWaiting(tap)) return GIVEN_UP;
  }
  return anyMove<B>(position);
}

function anyMove<B extends AnyBoard>(position: Position<B>): i32 {
  const board = position.board;
  for (let col = roll(width), columns = position.isCutOff ? 0 : width; columns > 0; columns--) {
    let rows = minGroup > 1 ? board.joinedRows(col) : board.filledRows(board.tiles(col));
    while (rows !== 0) {
      const row = anyBit(rows);
      if (isLegal<B>(board, cellAt(col, row))) return cellAt(col, row);
      rows ^= bit(row);
    }
    col = col + 1 === width ? 0 : col + 1;
  }
  return GAME_OVER;
}

function anyBit(mask: u64): i32 {
  let rest = mask;
  for (let skipped = roll(<i32>popcnt(mask)); skipped > 0; skipped--) rest &= rest - 1;
  return lowestBit(rest);
}

/** @inline */
function isLegal<B extends AnyBoard>(board: B, cell: i32): bool {
  if (cell < 0 || (minGroup > 1 && (board.joinedRows(colOf(cell)) & bit(rowOf(cell))) === 0)) return false;
  const color = board.colorAt(cell);
  return color !== 0 && color !== stone && (minGroup <= 2 || sizeAt<B>(board, cell) >= minGroup);
}

function sizeAt<B extends AnyBoard>(board: B, cell: i32): i32 {
  spendWork(1);
  return board.groupAt(cell).size;
}

function play<B extends AnyBoard>(position: Position<B>, cell: i32): void {
  const board = position.board;
  const move = position.moveAt(cell);
  tiles<B>().follow(board, move, position.play(move, board.colorAt(cell)));
  board.undoTop = board.undoStack;
  spendWork(board.side > 16 ? 4 : 1);
}

/** @inline */
function describe<B extends AnyBoard>(step: Step, tally: Tally): void {
  step.hash = tiles<B>().hash;
  step.score = tally.score;
  step.tilesLeft = tally.tilesLeft;
}

/** @inline */
function isSame(step: Step, other: Step): bool {
  return step.hash === other.hash && step.tilesLeft === other.tilesLeft;
}

/** @inline */
function tiles<B extends AnyBoard>(): Identities<B> {
  return changetype<Identities<B>>(identities);
}

/** A try is a dozen moves deep, and is taken back at once, so one copy is quicker than undoing each. */
function copyPosition<B extends AnyBoard>(position: Position<B>, saves: bool): void {
  const board = position.board;
  const tallyAt = copyPart(saved, identities, Identities.bytes<B>(), saves);
  const boardAt = copyPart(tallyAt, changetype<usize>(position.tally), Tally.bytes(), saves);
  copyPart(boardAt, board.position, board.positionBytes, saves);
  spendWork(<i32>(board.positionBytes >> 9) + 1);
}

/** Returns the end of the copy. */
function copyPart(copy: usize, part: usize, bytes: usize, saves: bool): usize {
  copyVectors(saves ? copy : part, saves ? part : copy, bytes);
  return copy + bytes;
}
