// Collapse in the beam. A position ranks by its score, each colour's material, the features of its columns and, under
// some presets of weights, what its best moves would gain.

import { AnyBoard } from "../../kernel/any-board";
import { scramble } from "../../kernel/bits";
import { reserveSet } from "../../kernel/board";
import { Group } from "../../kernel/group";
import { GroupList } from "../../kernel/group-list";
import { copyVectors, reserve } from "../../kernel/memory";
import { visibleRows, width } from "../../kernel/source";
import { narrowTurn, offerChild, offerDeadEnd, offerEnding, rankToBeat } from "../../search/beam";
import { bestWorth } from "../../search/line";
import { spendWork } from "../../search/slice";
import { isVaried, keysOf, setVariety } from "../../search/variety";
import { boundByTally } from "./bound";
import { reserveColumns } from "./columns";
import {
  expectedPenalty,
  interpolateWeights,
  keptColor,
  materialOf,
  reserveEvaluation,
  stageOf,
  Weight,
  weight,
} from "./evaluation";
import { Position } from "./position";
import { colorCount, hasWaitingTiles } from "./puzzle";
import { amountOf, mostMoves, stone, totalPenalties, totalPenalty } from "./rules";
import {
  changeOfColor,
  childHash,
  countArrivals,
  countVisible,
  drawSketch,
  hashOfColor,
  reserveSketch,
  weighChild,
} from "./sketch";
import { countBroken } from "./stones";
import { Tally } from "./tally";

/** A pass that looks for the best moves tries this many, times the root of its width, so that it is quick on any board. */
const MOVES_AT_WIDTH_ONE: f64 = 48;

/** The moves of the position being expanded, and room for a child's. */
export let moves: GroupList = changetype<GroupList>(0);
let childMoves: GroupList = changetype<GroupList>(0);
/** A set with no cell. */
export let nothing: usize = 0;

let passSeed: u64 = 0;
let mostTried: i32 = 0;
/** The stage that the weights are interpolated for. */
let stage: f64 = 0;
/**
 * The turn being expanded. Its ranks are counted from `origin`, the score and material of its first survivor, so that
 * they fit an i32.
 */
let currentTurn: i32 = 0;
let origin: f64 = 0;
let parentRank: f64 = 0;
/** Hashes of the parent's count of each colour, and of its kept colour's cells. */
let parentCounts: u64 = 0;
let parentKept: u64 = 0;

export function planPass(places: i32, seed: i32): void {
  mostTried = <i32>(MOVES_AT_WIDTH_ONE * sqrt(<f64>places));
  setVariety(<f32>weight(Weight.SameTiles), <f32>weight(Weight.SameCounts), <f32>weight(Weight.SameKept));
  passSeed = seed;
  currentTurn = -1;
  stage = -1;
}

@unmanaged
@final
export class CollapsePlayer<B extends AnyBoard, Bits> {
  position: Position<B> = changetype<Position<B>>(0);

  static reserve<B extends AnyBoard, Bits>(position: Position<B>): CollapsePlayer<B, Bits> {
    const player = changetype<CollapsePlayer<B, Bits>>(reserve(offsetof<CollapsePlayer<B, Bits>>()));
    player.position = position;
    moves = GroupList.reserveList();
    childMoves = GroupList.reserveList();
    nothing = reserveSet();
    position.board.clearSet(nothing);
    reserveSketch<B>(position.board);
    reserveColumns<Bits>();
    reserveEvaluation();
    return player;
  }

  get stateBytes(): usize {
    return this.position.board.positionBytes + Tally.bytes();
  }

  reset(): void {
    this.position.reset();
  }

  save(state: usize): void {
    const board = this.position.board;
    copyVectors(state, board.position, board.positionBytes);
    copyVectors(state + board.positionBytes, changetype<usize>(this.position.tally), Tally.bytes());
  }

  restore(state: usize): void {
    const board = this.position.board;
    copyVectors(board.position, state, board.positionBytes);
    copyVectors(changetype<usize>(this.position.tally), state + board.positionBytes, Tally.bytes());
  }

  advance(cell: i32): void {
    this.position.advance(cell);
  }

  listMoves(): i32 {
    const position = this.position;
    const tally = position.tally;
    position.listMoves(moves, 0, width - 1, nothing);
    spendWork((colorCount >> 2) + ((width * (8 + visibleRows)) >> 6));
    if (moves.count === 0) {
      offerDeadEnd(tally.worth);
      return 0;
    }
    const isFirst = tally.turn !== currentTurn;
    if (isFirst) beginTurn<Bits>(tally);
    parentRank = tally.score * weight(Weight.Point) - expectedPenalty(totalPenalty(tally.tilesLeft));
    for (let color = 1; color <= colorCount; color++) parentRank += materialOf(color, tally.countOf(color));
    drawSketch<B, Bits>(position.board);
    if (hasWaitingTiles) parentRank += weight(Weight.WaitingTile) * (tally.tilesLeft - countVisible<B>(position.board));
    if (isFirst) origin = parentRank;
    parentRank -= origin;
    if (isVaried) this.noteKeys();
    if (weight(Weight.BestMove) === 0) return moves.count;

    this.noteGains(moves);
    moves.sortByScore();
    spendWork(moves.count);
    return min(moves.count, mostTried);
  }

  @inline
  tryMove(index: i32, _turn: i32): void {
    const position = this.position;
    const tally = position.tally;
    const move = moves.move(index);
    const color = position.board.colorAt(move.anchor);
    const broken = countBroken<B>(position.board, move);
    if (position.endsWith(move, color, broken)) {
      offerEnding(tally.worthAfter(color, move.size, broken), move.anchor);
      return;
    }
    if (sizeof<Bits>() > 2) spendWork(<i32>move.right - <i32>move.left + 1);
    let rank = parentRank + rankGained(tally, color, move.size, broken) + weighChild<B, Bits>(position.board, move);
    if (hasWaitingTiles) rank -= weight(Weight.WaitingTile) * countArrivals<B>(position.board, move);
    if (weight(Weight.BestMove) !== 0) rank += this.weighBestMoves(move, color);
    if (rank + weight(Weight.Jitter) <= rankToBeat() || boundByTally<B>(position, move, color) <= <f64>bestWorth)
      return;

    const hash = childHash + <u64>(tally.tilesLeft - move.size - broken);
    const jittered = <i32>(rank + (weight(Weight.Jitter) * <i32>(scramble(hash + passSeed) & 0xffff)) / 0x10000);
    if (jittered <= rankToBeat()) return;
    const keys = isVaried ? this.keysAfter(move, color) : 0;
    offerChild(jittered, move.anchor, hash, <i32>(tally.score + amountOf(move.size).points), keys);
  }

  private noteKeys(): void {
    parentCounts = 0;
    for (let color = 1; color <= colorCount; color++)
      parentCounts += scramble(color) * this.position.tally.countOf(color);
    parentKept = hashOfColor<B>(this.position.board, keptColor);
  }

  /** The keys by which variety.ts tells near-copies, for the child that was weighed last. */
  @inline
  private keysAfter(move: Group, color: i32): u64 {
    return keysOf(
      scramble(this.position.tally.tilesLeft - move.size),
      parentCounts - scramble(color) * move.size,
      parentKept + changeOfColor<B>(this.position.board, move, keptColor),
    );
  }

  /** Gives each move, as its score, the rank that it gains by its points and tiles. */
  private noteGains(list: GroupList): void {
    for (let index = 0; index < list.count; index++) {
      const move = list.move(index);
      const board = this.position.board;
      move.score = <i32>(
        rankGained(this.position.tally, board.colorAt(move.anchor), move.size, countBroken<B>(board, move))
      );
    }
  }

  /**
   * What the best replies to a move would gain. Only the groups in and beside its columns are listed anew: the rest are
   * taken to be unchanged.
   */
  private weighBestMoves(move: Group, color: i32): f64 {
    const position = this.position;
    const closed = position.play(move, color);
    const left = closed === 0 ? max(0, <i32>move.left - 1) : 0;
    const right = closed === 0 ? min(width - 1, <i32>move.right + 1) : width - 1;
    const turnsLeft = mostMoves - position.tally.turn;
    position.listMoves(childMoves, left, right, nothing);
    this.noteGains(childMoves);
    position.undo(move, color, closed);
    spendWork(2 + (childMoves.count >> 1) + (moves.count >> 4));
    for (let index = 0; index < moves.count; index++) {
      const group = moves.move(index);
      if (<i32>group.right < left || <i32>group.left > right) childMoves.inherit(group);
    }
    let all: f64 = 0;
    let best = 0;
    let second = 0;
    let third = 0;
    for (let index = 0; index < childMoves.count; index++) {
      const gain = childMoves.move(index).score;
      all += gain;
      third = max(third, min(second, gain));
      second = max(second, min(best, gain));
      best = max(best, gain);
    }
    if (turnsLeft === 1) return best;
    return (
      all * weight(Weight.EveryMove) +
      best * weight(Weight.BestMove) +
      second * weight(Weight.SecondMove) +
      (turnsLeft > 2 ? third * weight(Weight.ThirdMove) : 0)
    );
  }
}

function beginTurn<Bits>(best: Tally): void {
  currentTurn = best.turn;
  if (stageOf(best) > stage) {
    stage = stageOf(best);
    interpolateWeights<Bits>(stage);
  }
  narrowTurn(weight(Weight.FirstWidth) + (1 - weight(Weight.FirstWidth)) * stage * stage);
}

/** @inline */
function rankGained(tally: Tally, color: i32, size: i32, broken: i32): f64 {
  let gain = amountOf(size).points * weight(Weight.Point) + materialGained(tally, color, size);
  if (broken !== 0) gain += materialGained(tally, stone, broken);
  if (totalPenalties !== 0)
    gain += expectedPenalty(totalPenalty(tally.tilesLeft) - totalPenalty(tally.tilesLeft - size - broken));
  return gain;
}

/** @inline */
function materialGained(tally: Tally, color: i32, tiles: i32): f64 {
  return materialOf(color, tally.countOf(color) - tiles) - materialOf(color, tally.countOf(color));
}
