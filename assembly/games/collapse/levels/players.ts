// The simulated players. src/levels/players.ts says the same plainly.

import { AnyBoard } from "../../../kernel/any-board";
import { lowestBit } from "../../../kernel/bits";
import { roll } from "../../../kernel/dice";
import { copyVectors, reserve, reserveZeroed, roundUp } from "../../../kernel/memory";
import { fitsSmallBoard, visibleRows, width } from "../../../kernel/source";
import { spendWork } from "../../../search/slice";
import { Position } from "../position";
import { collects } from "../rules";
import { Tally } from "../tally";
import { bestGainNow, gainAt, listChanges, noteGains, spots } from "./move-table";
import { addSpot, cellOf, colorAt, drawSpot, NO_SPOT, usedBytes } from "./spots";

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

/**
 * The planner is fixed but for its ties, so games on one deal meet the same positions again and again. This table has a
 * position's hash, and the set of its best spots.
 */
let plans: usize = 0;
let planBytes: usize = 0;
let planMask: u64 = 0;
const MOST_PLANS: i32 = 1 << 15;

/** `repeats` is how many games will have the same waiting tiles. */
export function reservePlayers(repeats: i32): void {
  bestSpots = reserve((width * visibleRows + 1) * 4);
  nothing = reserveZeroed(256);
  planBytes = 8 + roundUp(width * (fitsSmallBoard() ? 2 : 8), 8);
  planMask = (1 << (32 - clz(min(MOST_PLANS - 1, 4 * repeats)))) - 1;
  plans = reserveZeroed(<usize>(planMask + 1) * planBytes);
}

/** The spot of a player's move, by the move table. `blind` is a position for the planner to think in. @inline */
export function chooseSpot<B extends AnyBoard>(player: Policy, position: Position<B>, blind: Position<B>): i32 {
  if (position.isCutOff) return NO_SPOT;
  if (player === Policy.Planner) return drawSpot(planFor<B>(position, blind), usedBytes<B>(position.board));
  if (player === Policy.Greedy || (player === Policy.Casual && roll(2) === 0)) {
    const ties = listBest<B>(position, false);
    return ties === 0 ? NO_SPOT : load<i32>(bestSpots + roll(ties) * 4);
  }
  return drawSpot(spots, usedBytes<B>(position.board));
}

/** The set of the planner's best spots. */
function planFor<B extends AnyBoard>(position: Position<B>, blind: Position<B>): usize {
  const hash = position.hash() + position.tally.turn + 1;
  const plan = plans + <usize>(hash & planMask) * planBytes;
  spendWork(width >> 2);
  if (planMask !== 0 && load<u64>(plan) === hash) return plan + 8;
  for (let at: usize = 0; at < planBytes; at += 8) store<u64>(plan + at, at === 0 ? hash : 0);
  copyVisible<B>(blind, position);
  noteGains<B>(blind);
  for (let index = listBest<B>(blind, true) - 1; index >= 0; index--)
    addSpot(plan + 8, load<i32>(bestSpots + index * 4));
  return plan + 8;
}

/** Fills `bestSpots`, and returns how many. It has no branch on the gains, which could not be predicted. @inline */
function listBest<B extends AnyBoard>(position: Position<B>, looksAhead: bool): i32 {
  let best: i64 = -1;
  let ties = 0;
  for (let at: usize = 0; at < usedBytes<B>(position.board); at += 8) {
    for (let rest = load<u64>(spots + at); rest !== 0; rest &= rest - 1) {
      const spot = <i32>at * 8 + lowestBit(rest);
      const gain = looksAhead ? gainOfTwo<B>(position, spot, best) : gainAt<B>(position, spot);
      ties &= i32(gain > best) - 1;
      store<i32>(bestSpots + ties * 4, spot);
      ties += i32(gain >= best);
      best = max(best, gain);
    }
  }
  return ties;
}

/** A gain below `least` need not be exact. */
function gainOfTwo<B extends AnyBoard>(position: Position<B>, spot: i32, least: i64): i64 {
  const firstGain = gainAt<B>(position, spot);
  const color = colorAt<B>(position.board, spot);
  const move = position.moveAt(cellOf<B>(position.board, spot));
  const closed = position.play(move, color);
  listChanges<B>(position, move, closed);
  const gain =
    collects && position.tally.penalty === 0 ? i64.MAX_VALUE : firstGain + bestGainNow<B>(position, least - firstGain);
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
