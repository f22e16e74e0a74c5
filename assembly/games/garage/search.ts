// The exact search: list the moves, play one, go deeper, undo. It is one loop over ply records, so it can pause
// between any two moves. Moves are tried highest score first, which leaves the many single tiles to the end of a line,
// where they are cheapest to rule out. pruning.ts says why each rule is safe.

import { Group } from "../../kernel/group";
import { width } from "../../kernel/source";
import { SeenPositions } from "../../search/seen";
import { wake } from "../../search/sleep-set";
import { countPosition, sliceIsOver, spendWork } from "../../search/slice";
import { GarageBoard } from "./any-board";
import { isHopeless } from "./bound";
import { bestGroupScore, finishLines, listEndgame } from "./endgame";
import { forgetNotes, isRuledOut, takeNotes } from "./look-ahead";
import { listInOrder } from "./moves";
import { Ply } from "./ply";
import { Pruning, uses } from "./pruning";
import { tileCount, turns } from "./puzzle";
import { catchUpWithGuesses, recordLine, scoreToBeat } from "./record";

let root: Ply = changetype<Ply>(0);
let seen: SeenPositions = changetype<SeenPositions>(0);
/** How many moves are on the board. */
let depth: i32 = 0;
/** How many of them are the prefix, which is never undone. */
let prefixLength: i32 = 0;
/** For assertions. */
let hasBegun: bool = false;

export function reserveSearch(tableBits: i32): void {
  hasBegun = false;
  root = Ply.reserve(turns);
  seen = SeenPositions.reserve(tableBits);
}

/** Goes to the first position. The puzzle has two turns or more. */
export function beginSearch<B extends GarageBoard>(board: B): void {
  board.reset();
  depth = 0;
  prefixLength = 0;
  hasBegun = true;
  catchUpWithGuesses();
  root.score = 0;
  root.hash = isHashed() ? board.hashColumns(0, width - 1) : 0;
  root.tilesLeft = tileCount;
  board.clearSet(root.sleepSet);
  listMoves<B>(board, root);
}

/** How many moves the prefix can go on with. At least three turns must be left. */
export function branchCount(): i32 {
  return root.plus(depth).count;
}

/** Confines the search to the lines that go on with this move, just as it would meet them in its turn. */
export function extendPrefix<B extends GarageBoard>(board: B, index: i32): void {
  const ply = root.plus(depth);
  assert(hasBegun && depth === prefixLength && index < ply.count);
  for (ply.next = 0; ply.next < index; ply.next++) addToSleepSet<B>(board, ply, ply.move(ply.next));
  const move = ply.move(ply.next++);
  enter<B>(board, ply, move);
  listMoves<B>(board, ply.plus(1));
  prefixLength = depth;
}

/** Searches until the slice is over. Returns whether every line has been dealt with. */
export function search<B extends GarageBoard>(board: B): bool {
  assert(hasBegun);
  catchUpWithGuesses();
  while (!sliceIsOver()) {
    const ply = root.plus(depth);
    if (depth === turns - 2) {
      if (!finishLines<B>(board, ply)) return false;
    } else if (ply.next < ply.count && !isHopeless(ply, ply.move(ply.next).score)) {
      const move = ply.move(ply.next++);
      if (depth === turns - 3 && isRuledOut<B>(board, ply, move)) {
        countPosition();
        addToSleepSet<B>(board, ply, move);
        continue;
      }
      enter<B>(board, ply, move);
      const child = ply.plus(1);
      if (wasSeen(child)) leave<B>(board);
      else listMoves<B>(board, child);
      continue;
    }
    if (depth === prefixLength) return true;
    leave<B>(board);
  }
  return false;
}

/** A rough share of the search that is done, from 0 to 1. */
export function searchProgress(): f64 {
  let done: f64 = 0;
  let share: f64 = 1;
  for (let turn = prefixLength; turn < depth; turn++) {
    const ply = root.plus(turn);
    share /= ply.count;
    done += share * (ply.next - 1);
  }
  // Between two first moves, the loop has nothing to count.
  if (depth === prefixLength) done = <f64>root.plus(depth).next / max(1, root.plus(depth).count);
  // Later moves find more of the board asleep, so they take less.
  return 1 - (1 - done) * (1 - done);
}

function enter<B extends GarageBoard>(board: B, ply: Ply, move: Group): void {
  const child = ply.plus(1);
  const hashed = isHashed();
  if (depth === turns - 3) takeNotes<B>(board, ply);
  if (hashed) child.hash = ply.hash ^ board.hashColumns(move.left, move.right);
  board.play(move);
  countPosition();
  depth++;
  if (hashed) child.hash ^= board.hashColumns(move.left, move.right);
  child.score = ply.score + move.score;
  child.tilesLeft = ply.tilesLeft - move.size;
  wake<B>(board, move, ply.sleepSet, child.sleepSet);
  if (child.tilesLeft === 0 && child.score > scoreToBeat) recordLine(ply, child.score, depth);
}

function leave<B extends GarageBoard>(board: B): void {
  const ply = root.plus(--depth);
  board.undo(ply.current);
  if (!ASC_NO_ASSERT && isHashed()) assert(board.hashColumns(0, width - 1) === ply.hash);
  addToSleepSet<B>(board, ply, ply.current);
}

function addToSleepSet<B extends GarageBoard>(board: B, ply: Ply, move: Group): void {
  if (uses(Pruning.Commute)) board.addCells(ply.sleepSet, move);
}

/** Two lines can first meet after two moves, and the table pays only with two more turns left. */
function isHashed(): bool {
  return turns > 3 && uses(Pruning.SeenPositions);
}

function wasSeen(ply: Ply): bool {
  return depth > 1 && isHashed() && seen.visit(ply.hash, depth, ply.score);
}

function listMoves<B extends GarageBoard>(board: B, ply: Ply): void {
  ply.clear();
  if (depth === turns - 2) {
    listEndgame<B>(board, ply);
  } else {
    listInOrder<B>(board, ply);
    if (depth === turns - 3) {
      ply.upperBound = bestGroupScore<B>(board, ply, false);
      forgetNotes();
    }
  }
  spendWork(ply.count + 4);
}
