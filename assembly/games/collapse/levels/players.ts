// The simulated players. src/levels/players.ts says the same plainly.

import { AnyBoard } from "../../../kernel/any-board";
import { lowestBit } from "../../../kernel/bits";
import { roll } from "../../../kernel/dice";
import { copyVectors, reserve, reserveZeroed } from "../../../kernel/memory";
import { visibleRows, width } from "../../../kernel/source";
import { spendWork } from "../../../search/slice";
import { Position } from "../position";
import { collects } from "../rules";
import { Tally } from "../tally";
import { bestGainNow, gainAt, listChanges, spots } from "./move-table";
import { cellOf, colorAt, drawSpot, NO_SPOT, usedBytes } from "./spots";

export enum Policy {
  Random,
  Greedy,
  Casual,
  Planner,
}

/** An i32 for each of the best spots so far. */
let bestSpots: usize = 0;
/** A column of the source with no tile. */
let nothing: usize = 0;

export function reservePlayers(): void {
  bestSpots = reserve((width * visibleRows + 1) * 4);
  nothing = reserveZeroed(256);
}

/** The spot of a player's move, by the move table. `blind` is a position for the planner to think in. @inline */
export function chooseSpot<B extends AnyBoard>(player: Policy, position: Position<B>, blind: Position<B>): i32 {
  if (position.isCutOff) return NO_SPOT;
  if (player === Policy.Planner) {
    copyVisible<B>(blind, position);
    return drawBest<B>(blind, true);
  }
  if (player === Policy.Greedy || (player === Policy.Casual && roll(2) === 0)) return drawBest<B>(position, false);
  return drawSpot(spots, usedBytes<B>(position.board));
}

/** It has no branch on the gains, which could not be predicted. @inline */
function drawBest<B extends AnyBoard>(position: Position<B>, plans: bool): i32 {
  let best: i64 = -1;
  let ties = 0;
  for (let at: usize = 0; at < usedBytes<B>(position.board); at += 8) {
    for (let rest = load<u64>(spots + at); rest !== 0; rest &= rest - 1) {
      const spot = <i32>at * 8 + lowestBit(rest);
      const gain = plans ? gainOfTwo<B>(position, spot) : gainAt<B>(position, spot);
      ties &= i32(gain > best) - 1;
      store<i32>(bestSpots + ties * 4, spot);
      ties += i32(gain >= best);
      best = max(best, gain);
    }
  }
  return ties === 0 ? NO_SPOT : load<i32>(bestSpots + roll(ties) * 4);
}

function gainOfTwo<B extends AnyBoard>(position: Position<B>, spot: i32): i64 {
  const firstGain = gainAt<B>(position, spot);
  const color = colorAt<B>(position.board, spot);
  const move = position.moveAt(cellOf<B>(position.board, spot));
  const closed = position.play(move, color);
  listChanges<B>(position, move, closed);
  const gain = collects && position.tally.penalty === 0 ? i64.MAX_VALUE : firstGain + bestGainNow<B>(position);
  position.undo(move, color, closed);
  spendWork((width * visibleRows) >> 6);
  return gain;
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
