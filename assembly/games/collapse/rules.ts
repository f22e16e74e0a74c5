// The rules, as numbers. All goals come as one: a line is worth the points of its moves, plus the bonus if no tile is
// left, less the penalties. Where moves are counted, a move has -1 point, and each tile too many a huge penalty.

import { reserve, reserveZeroed } from "../../kernel/memory";
import { visibleRows, width } from "../../kernel/source";
import { colorCount, tileCount } from "./puzzle";

export let minGroup: i32 = 0;
export let closesColumns: bool = false;
export let countsMoves: bool = false;
export let clearBonus: f64 = 0;
/** No game is longer: the limit on turns, or what the tiles allow. */
export let mostMoves: i32 = 0;
/** Whether the limit on turns can end a game that has a move left. */
export let hasTurnLimit: bool = false;
/** No move has more points, and this is not below zero. */
export let mostPoints: f64 = 0;
/** Whether the game ends once it has no penalty left. */
export let collects: bool = false;
/** The penalty for wanted tiles that the board does not have. */
export let fixedPenalty: f64 = 0;
/** The colour that is never a group, or 0. */
export let stone: i32 = 0;

/** What the rules make of some number of tiles of one colour. */
@unmanaged
@final
export class Amount {
  /** For a group of this many. */
  points: f64 = 0;
  /** For leaving this many. */
  penalty: f64 = 0;
  /** The most points for each tile that a group of up to this many has, and not below zero. */
  rate: f64 = 0;
  /** This many cannot add more to a line's worth, however they are taken or left. */
  upperBound: f64 = 0;
  /** 1 if this many can never be cleared. */
  stuck: i32 = 0;
}

/** Trying every way to split a colour into groups takes time by the square of its tiles, so more get a coarser upper bound. */
const MOST_SPLIT: i32 = 256;

const AMOUNT_BYTES: usize = 40;
/** For each colour, the address of its amounts. Most have the common ones. */
const TABLES: usize = memory.data(128 * 4, 4);

let amounts: usize = 0;
/** An f64 for each number of tiles left in all, or 0 where the penalty goes by colour. */
export let totalPenalties: usize = 0;
let largestAmount: i32 = 0;

/** For a colour with no rule of its own. @inline */
export function amountOf(tiles: i32): Amount {
  return entryOf(amounts, tiles);
}

/** @inline */
export function amountIn(color: i32, tiles: i32): Amount {
  return entryOf(load<usize>(TABLES + <usize>color * 4), tiles);
}

/** @inline */
export function totalPenalty(tiles: i32): f64 {
  return totalPenalties === 0 ? 0 : load<f64>(totalPenalties + <usize>tiles * 8);
}

/** `setAmount` must follow for each number of tiles, from 1 to the `most` that a colour has. */
export function openRules(least: i32, closes: bool, counts: bool, bonus: f64, turns: f64, most: i32): void {
  minGroup = least;
  closesColumns = closes;
  countsMoves = counts;
  clearBonus = bonus;
  mostMoves = <i32>min<f64>(turns, tileCount / least);
  hasTurnLimit = mostMoves < tileCount / least;
  largestAmount = most;
  amounts = reserveZeroed(<usize>(most + 1) * AMOUNT_BYTES);
  for (let color = 1; color <= colorCount; color++) store<usize>(TABLES + <usize>color * 4, amounts);
  totalPenalties = 0;
  collects = false;
  fixedPenalty = 0;
  stone = 0;
}

export function setAmount(tiles: i32, points: f64, penalty: f64): void {
  amountOf(tiles).points = points;
  amountOf(tiles).penalty = penalty;
}

/** For each number of tiles from 1 up, where the penalty goes by their total. */
export function setTotalPenalty(tiles: i32, penalty: f64): void {
  if (totalPenalties === 0) totalPenalties = reserveZeroed(<usize>(tileCount + 1) * 8);
  store<f64>(totalPenalties + <usize>tiles * 8, penalty);
}

export function setCollecting(penalty: f64): void {
  collects = true;
  fixedPenalty = penalty;
}

/** After the common amounts, for a colour with `tiles` that is wanted or is the stone. Each wanted tile left costs `penalty`. */
export function setColor(color: i32, tiles: i32, wanted: i32, penalty: f64, isStone: bool): void {
  const table = reserve(<usize>(tiles + 1) * AMOUNT_BYTES);
  memory.copy(table, amounts, <usize>(tiles + 1) * AMOUNT_BYTES);
  store<usize>(TABLES + <usize>color * 4, table);
  for (let missing = 1; missing <= wanted; missing++)
    entryOf(table, tiles - wanted + missing).penalty = missing * penalty;
  // Stones score nothing and may all break, so their rates and upper bounds stay at zero.
  if (isStone) stone = color;
  else completeTable(table, tiles);
}

/** Call once all else is set. */
export function completeAmounts(): void {
  mostPoints = completeTable(amounts, largestAmount);
}

/** Returns the most points that a move has. */
function completeTable(table: usize, most: i32): f64 {
  const largestGroup = width * visibleRows;
  let best: f64 = 0;
  for (let tiles = 1; tiles <= most; tiles++) {
    const amount = entryOf(table, tiles);
    const points = tiles >= minGroup && tiles <= largestGroup ? amount.points : 0;
    best = max(best, points);
    amount.stuck = i32(tiles < minGroup);
    amount.rate = max(entryOf(table, tiles - 1).rate, points / tiles);
    amount.upperBound = tiles > MOST_SPLIT ? Math.ceil(amount.rate * tiles) : bestSplit(table, tiles, largestGroup);
  }
  return best;
}

/**
 * The most that this many tiles can add: either they are all left, or some go as one group and the rest are split in
 * turn.
 */
function bestSplit(table: usize, tiles: i32, largestGroup: i32): f64 {
  let best = -entryOf(table, tiles).penalty;
  for (let size = minGroup; size <= min(tiles, largestGroup); size++) {
    best = max(best, amountOf(size).points + entryOf(table, tiles - size).upperBound);
  }
  return best;
}

/** @inline */
function entryOf(table: usize, tiles: i32): Amount {
  return changetype<Amount>(table + <usize>tiles * AMOUNT_BYTES);
}
