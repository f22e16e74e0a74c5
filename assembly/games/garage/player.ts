// Garage in the beam. A position ranks by its score, its three best groups and its edges.

import { scramble } from "../../kernel/bits";
import { Group } from "../../kernel/group";
import { reserve } from "../../kernel/memory";
import { width } from "../../kernel/source";
import { offerChild, offerEnding, rankToBeat } from "../../search/beam";
import { bestWorth } from "../../search/line";
import { spendWork } from "../../search/slice";
import { GarageBoard } from "./any-board";
import { bestMove, foundCell } from "./last-move";
import { listGroups, listLikeliest } from "./moves";
import { Ply } from "./ply";
import { tileCount, turns } from "./puzzle";
import { SINGLE_SCORE, scoreOf } from "./scoring";

/** A saved position starts with its score, its count of tiles and its hash. */
const STATE_HEADER: usize = 16;

// A rank is a sum with these weights, tuned on random boards.
const POINT: i32 = 32;
/** For the scores of the three best groups. At a whole point, a line that hoards a group would outrank one that plays it. */
const BEST_GROUP: i32 = 28;
const SECOND_GROUP: i32 = 16;
const THIRD_GROUP: i32 = 12;
/** For each edge and each turn to come, up to the horizon. Edges make later groups, but more weight favours mere stripes. */
const EDGE: i32 = 4;
const HORIZON: i32 = 6;
/** Up to this much is added at random, so that tied children come from all over the board and passes differ. */
const JITTER_MASK: i32 = 7;
/** A child's second and third groups are measured only if it gets in with its parent's and this much more. */
const BENEFIT_OF_DOUBT: i32 = 100;

/** A pass tries this many moves from a position, times the root of its width, so that a narrow one is quick on any board. */
const MOVES_AT_WIDTH_ONE: f64 = 48;

let mostMoves: i32 = 0;
let passSeed: u64 = 0;
/** What the second and third groups of the position being expanded add to a rank. */
let parentRunnersUp: i32 = 0;

export function planPass(places: i32, seed: i32): void {
  mostMoves = <i32>(MOVES_AT_WIDTH_ONE * sqrt(<f64>places));
  passSeed = seed;
}

@unmanaged
@final
export class GaragePlayer<B extends GarageBoard> {
  private board: B = changetype<B>(0);
  /** The position's score and moves. The ply after it is room for a child's groups. */
  ply: Ply = changetype<Ply>(0);

  static reserve<B extends GarageBoard>(board: B): GaragePlayer<B> {
    const player = changetype<GaragePlayer<B>>(reserve(offsetof<GaragePlayer<B>>()));
    player.board = board;
    player.ply = Ply.reserve(2);
    board.clearSet(player.ply.plus(1).sleepSet);
    board.clearSet(player.ply.sleepSet);
    return player;
  }

  get stateBytes(): usize {
    return STATE_HEADER + this.board.positionBytes;
  }

  reset(): void {
    this.board.reset();
    this.ply.hash = 0;
    this.ply.score = 0;
    this.ply.tilesLeft = tileCount;
  }

  save(state: usize): void {
    store<u64>(state, this.ply.hash, 8);
    store<i32>(state, this.ply.score);
    store<i32>(state, this.ply.tilesLeft, 4);
    memory.copy(state + STATE_HEADER, this.board.position, this.board.positionBytes);
  }

  restore(state: usize): void {
    this.ply.hash = load<u64>(state, 8);
    this.ply.score = load<i32>(state);
    this.ply.tilesLeft = load<i32>(state, 4);
    memory.copy(this.board.position, state + STATE_HEADER, this.board.positionBytes);
  }

  advance(cell: i32): void {
    const move = this.board.groupAt(cell);
    this.ply.score += scoreOf(move);
    this.ply.tilesLeft -= move.size;
    this.ply.hash ^= this.board.hashColumns(move.left, move.right);
    this.board.play(move);
    this.ply.hash ^= this.board.hashColumns(move.left, move.right);
    this.board.undoTop = this.board.undoStack;
  }

  listMoves(): i32 {
    const ply = this.ply;
    listLikeliest<B>(this.board, ply, mostMoves);
    spendWork(ply.count + width);
    parentRunnersUp = ply.count > 2 ? ply.move(1).score * SECOND_GROUP + ply.move(2).score * THIRD_GROUP : 0;
    return min(ply.count, mostMoves);
  }

  tryMove(index: i32, turn: i32): void {
    const move = this.ply.move(index);
    const score = this.ply.score + move.score;
    if (this.ply.tilesLeft === move.size) offerEnding(score, move.anchor);
    else if (turn === turns - 2) this.finishLine(move, score);
    else this.rankChild(move, score, turns - 2 - turn);
  }

  private finishLine(move: Group, score: i32): void {
    const toBeat = <i32>max<i64>(bestWorth, -1) - score;
    this.board.play(move);
    const last = this.bestNextMove(move, toBeat);
    if (last > toBeat) offerEnding(score + last, move.anchor, foundCell);
    this.board.undo(move);
  }

  /** Most children are ruled out by their edges and their best group alone, with no tile moved. */
  private rankChild(move: Group, score: i32, turnsAfterNext: i32): void {
    const board = this.board;
    board.preview(move);
    const base = score * POINT + board.countEdges() * min(turnsAfterNext, HORIZON) * EDGE;
    const toBeat = (rankToBeat() - base - parentRunnersUp - BENEFIT_OF_DOUBT) / BEST_GROUP;
    const isPromising = this.bestNextMove(move, toBeat) > toBeat;
    board.endPreview(move);
    if (!isPromising) return;

    let hash = this.ply.hash ^ board.hashColumns(move.left, move.right);
    board.play(move);
    hash ^= board.hashColumns(move.left, move.right);
    const rank = base + this.weighBestGroups(move, turnsAfterNext) + (<i32>scramble(hash + passSeed) & JITTER_MASK);
    if (rank > rankToBeat()) offerChild(rank, move.anchor, hash, score);
    board.undo(move);
  }

  /** The groups in and beside the columns of `move`, which has been played, are listed anew. The rest are as they were. */
  private weighBestGroups(move: Group, turnsAfterNext: i32): i32 {
    const groups = this.ply.plus(1);
    const left = max(0, <i32>move.left - 1);
    const right = min(width - 1, <i32>move.right + 1);
    groups.clear();
    listGroups<B>(this.board, groups, left, right);
    spendWork(groups.count);
    for (let index = 0, kept = 0; index < this.ply.count && kept < 3; index++) {
      const group = this.ply.move(index);
      if (<i32>group.right >= left && <i32>group.left <= right) continue;
      groups.inherit(group);
      kept++;
    }
    let best = SINGLE_SCORE;
    let second = SINGLE_SCORE;
    let third = SINGLE_SCORE;
    for (let index = 0; index < groups.count; index++) {
      const score = groups.move(index).score;
      third = max(third, min(second, score));
      second = max(second, min(best, score));
      best = max(best, score);
    }
    return best * BEST_GROUP + second * SECOND_GROUP + (turnsAfterNext > 1 ? third * THIRD_GROUP : 0);
  }

  /** Looks at the groups with a new edge, and at what is left of those that were good enough before the move. */
  private bestNextMove(move: Group, toBeat: i32): i32 {
    const board = this.board;
    board.seedNewEdges();
    for (let index = 0; index < this.ply.count; index++) {
      const group = this.ply.move(index);
      if (group.score <= toBeat || group.size === 1) break;
      board.seedGroup(group);
      spendWork(1);
      // A group that is clear of the move's columns is still whole, so no lesser one matters.
      if (group.right < move.left || group.left > move.right) break;
    }
    return bestMove<B>(board, toBeat);
  }
}
