// One pass of beam search, for games too deep to search exactly. Each turn the game ranks every child of the survivors
// by play and undo, and only the best are copied. It can pause between any two moves.

import { reserve } from "../kernel/memory";
import { Candidates, candidateOf, cellOf, MAX_PLACES, Origin, parentOf, rankOf } from "./candidates";
import { acceptLine, bestWorth, lineCell, setLineCell } from "./line";
import { Player } from "./player";
import { SeenPositions } from "./seen";
import { countPosition, sliceIsOver, spendWork } from "./slice";
import {
  dealShortlisted,
  emptyShortlist,
  hasShortlisted,
  isVaried,
  reserveShortlist,
  shortlist,
  shortlistBar,
  VARIETY_BYTES_EACH,
} from "./variety";

const TABLE_SLOTS_EACH: i32 = 4;
const NO_CELL: i32 = -1;

let places: i32 = 0;
let stateBytes: usize = 0;
let survivors: usize = 0;
let nextSurvivors: usize = 0;
/** For each turn, the origins of its survivors. */
let history: usize = 0;
let candidates: Candidates = changetype<Candidates>(0);
let seen: SeenPositions = changetype<SeenPositions>(0);

/** The pass keeps this many moves of the best line, and searches on from there. */
let firstTurn: i32 = 0;
let turn: i32 = 0;
let survivorCount: i32 = 0;
let promotedCount: i32 = 0;
/** The survivor on the board, and how far through its moves the pass is. */
let parent: i32 = 0;
let moveCount: i32 = 0;
let nextMove: i32 = 0;

/** The most places that fit in this much memory. */
export function widestBeam(bytes: i32, bytesOfState: usize, mostMoves: i32, mayVary: bool = false): i32 {
  const bytesEach =
    <i32>bytesOfState * 2 + mostMoves * 4 + 8 + TABLE_SLOTS_EACH * 32 + (mayVary ? VARIETY_BYTES_EACH : 0);
  return min(MAX_PLACES, bytes / bytesEach);
}

/** The game must go on after the `keptMoves` of the best line, and no line is longer than `mostMoves`. */
export function beginBeam<P extends Player>(player: P, width: i32, keptMoves: i32, mostMoves: i32): void {
  places = width;
  stateBytes = player.stateBytes;
  survivors = reserve(stateBytes * places);
  nextSurvivors = reserve(stateBytes * places);
  history = reserve(places * (mostMoves - keptMoves) * 4);
  candidates = Candidates.reserve(places);
  reserveShortlist(places);
  seen = SeenPositions.reserve(32 - clz(places * TABLE_SLOTS_EACH));
  player.reset();
  for (turn = 0; turn < keptMoves; turn++) player.advance(lineCell(turn));
  player.save(survivors);
  firstTurn = keptMoves;
  survivorCount = 1;
  promotedCount = 0;
  expand<P>(player, 0);
}

/** Works until the slice is over. Returns whether the pass has ended. */
export function runBeam<P extends Player>(player: P): bool {
  while (!sliceIsOver()) {
    if (nextMove < moveCount) {
      countPosition();
      player.tryMove(nextMove++, turn);
    } else if (parent + 1 < survivorCount) expand<P>(player, parent + 1);
    else if (hasShortlisted()) takeShortlisted();
    else if (candidates.count === 0) return true;
    else promoteWorst<P>(player);
  }
  return false;
}

/** Keeps only this share of the places in this turn. Call it before any of the turn's children is offered. */
export function narrowTurn(share: f64): void {
  assert(candidates.count === 0);
  candidates.capacity = <i32>ceil(places * share);
  emptyShortlist(candidates.capacity);
}

/** A child needs a higher rank than this to be offered. @inline */
export function rankToBeat(): i32 {
  return isVaried ? shortlistBar : candidates.rankToBeat;
}

/** The move at `cell` leads to a position with this hash and score, and the game goes on. `keys` are for a varied pass. */
export function offerChild(rank: i32, cell: i32, hash: u64, score: i32, keys: u64 = 0): void {
  assert(rank > rankToBeat());
  if (seen.visit(hash, turn, score)) return;
  if (isVaried) shortlist(candidateOf(rank, parent, cell), keys);
  else candidates.add(candidateOf(rank, parent, cell));
}

/** The move at `cell` ends the game, or does so with one more at `lastCell`. */
export function offerEnding(worth: i64, cell: i32, lastCell: i32 = NO_CELL): void {
  if (worth <= bestWorth) return;
  acceptLine(worth, turn + 1 + i32(lastCell !== NO_CELL));
  if (lastCell !== NO_CELL) setLineCell(turn + 1, lastCell);
  setLineCell(turn, cell);
  traceParent();
}

/** The survivor on the board turns out to have no move. */
export function offerDeadEnd(worth: i64): void {
  if (worth <= bestWorth) return;
  acceptLine(worth, turn);
  traceParent();
}

/** Makes the moves that led to the survivor on the board the start of the best line. */
function traceParent(): void {
  for (let pastTurn = turn - 1, index = parent; pastTurn >= firstTurn; pastTurn--) {
    const origin = load<Origin>(historyAt(pastTurn, index));
    setLineCell(pastTurn, cellOf(origin));
    index = parentOf(origin);
  }
}

function expand<P extends Player>(player: P, index: i32): void {
  parent = index;
  player.restore(survivors + stateBytes * index);
  moveCount = player.listMoves();
  nextMove = 0;
}

/** Several at a time, since each is far less than a unit of work. */
function takeShortlisted(): void {
  for (let taken = 0; taken < 64 && hasShortlisted(); taken++) {
    const candidate = dealShortlisted(candidates.rankToBeat);
    if (rankOf(candidate) > candidates.rankToBeat) candidates.add(candidate);
    spendWork(taken & 1);
  }
}

/** Makes a survivor of the worst candidate, so that the best come first. After the last one, the next turn starts. */
function promoteWorst<P extends Player>(player: P): void {
  const origin = <Origin>candidates.takeWorst();
  const index = candidates.count;
  promotedCount = max(promotedCount, index + 1);
  store<Origin>(historyAt(turn, index), origin);
  player.restore(survivors + stateBytes * parentOf(origin));
  player.advance(cellOf(origin));
  player.save(nextSurvivors + stateBytes * index);
  spendWork(3 + <i32>(stateBytes >> 8));
  if (index > 0) return;

  const spare = survivors;
  survivors = nextSurvivors;
  nextSurvivors = spare;
  survivorCount = promotedCount;
  promotedCount = 0;
  turn++;
  emptyShortlist(places);
  expand<P>(player, 0);
}

function historyAt(pastTurn: i32, index: i32): usize {
  return history + <usize>((pastTurn - firstTurn) * places + index) * 4;
}
