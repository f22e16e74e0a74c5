// The simulated players. src/games/collapse/levels/players.ts says the same plainly.

import { AnyBoard } from "../../../kernel/any-board";
import { lowestBit } from "../../../kernel/bits";
import { reserveSet } from "../../../kernel/board";
import { GroupList } from "../../../kernel/group-list";
import { copyVectors, reserve, reserveZeroed } from "../../../kernel/memory";
import { visibleRows, width } from "../../../kernel/source";
import { spendWork } from "../../../search/slice";
import { Position } from "../position";
import { collects } from "../rules";
import { Tally } from "../tally";
import { roll } from "./dice";
import { bestGainNow, gainAt, listChanges, spots } from "./move-table";
import { addSpot, drawSpot, NO_SPOT, spotOf, usedBytes } from "./spots";

export enum Player {
  Random,
  Greedy,
  Casual,
  Planner,
}

/** The spots of the best moves so far: a list of i32 for the greedy player, and a set for the planner. */
let bestList: usize = 0;
let bestSet: usize = 0;
let firstMoves: GroupList = changetype<GroupList>(0);
/** Zeros: a column of the source with no tile, and a set with no cell. */
let nothing: usize = 0;

export function reservePlayers(): void {
  bestList = reserve((width * visibleRows + 1) * 4);
  bestSet = reserveSet();
  firstMoves = GroupList.reserveList();
  nothing = reserveZeroed(512);
}

/** The spot of a player's move, by the move table. `blind` is a position for the planner to think in. @inline */
export function chooseSpot<B extends AnyBoard>(player: Player, position: Position<B>, blind: Position<B>): i32 {
  if (position.isCutOff) return NO_SPOT;
  if (player === Player.Planner) return planTwoMoves<B>(position, blind);
  if (player === Player.Greedy || (player === Player.Casual && roll(2) === 0)) return drawGreedily<B>(position);
  return drawSpot(spots, usedBytes<B>(position.board));
}

/** It has no branch on the gains, which could not be predicted. */
function drawGreedily<B extends AnyBoard>(position: Position<B>): i32 {
  let best: i64 = -1;
  let ties = 0;
  for (let at: usize = 0; at < usedBytes<B>(position.board); at += 8) {
    for (let rest = load<u64>(spots + at); rest !== 0; rest &= rest - 1) {
      const spot = <i32>at * 8 + lowestBit(rest);
      const gain = gainAt<B>(position, spot);
      ties &= i32(gain > best) - 1;
      store<i32>(bestList + ties * 4, spot);
      ties += i32(gain >= best);
      best = max(best, gain);
    }
  }
  return ties === 0 ? NO_SPOT : load<i32>(bestList + roll(ties) * 4);
}

function planTwoMoves<B extends AnyBoard>(position: Position<B>, blind: Position<B>): i32 {
  const board = blind.board;
  copyVisible<B>(blind, position);
  blind.listMoves(firstMoves, 0, width - 1, nothing);
  spendWork((firstMoves.count * firstMoves.count) >> 4);
  board.clearSet(bestSet);
  let best: i64 = 0;
  for (let index = 0; index < firstMoves.count; index++) {
    const move = firstMoves.move(index);
    const color = board.colorAt(move.anchor);
    const firstGain = <i64>blind.gainOf(move);
    const closed = blind.play(move, color);
    listChanges<B>(blind, move, closed);
    const gain = collects && blind.tally.penalty === 0 ? i64.MAX_VALUE : firstGain + bestGainNow<B>(blind);
    blind.undo(move, color, closed);
    if (gain > best) board.clearSet(bestSet);
    if (gain >= best) addSpot(bestSet, spotOf<B>(board, move));
    best = max(best, gain);
  }
  return drawSpot(bestSet, usedBytes<B>(board));
}

/** The tally still counts the waiting tiles, since what is wanted goes by it. */
function copyVisible<B extends AnyBoard>(to: Position<B>, from: Position<B>): void {
  const board = to.board;
  copyVectors(board.position, from.board.position, board.positionBytes);
  copyVectors(changetype<usize>(to.tally), changetype<usize>(from.tally), Tally.bytes());
  for (let col = 0; col < width; col++) {
    memory.fill(board.tiles(col) + visibleRows, 0, board.side - visibleRows);
    board.setCursor(col, nothing);
  }
}
