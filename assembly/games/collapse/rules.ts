// The rules, as numbers. Both goals come as one: a line is worth the points of its moves, plus the bonus if no tile is
// left, less the penalties. To clear in the fewest moves, a move has -1 point and a tile left a huge penalty.

import { reserveZeroed } from "../../kernel/memory";
import { visibleRows, width } from "../../kernel/source";
import { tileCount } from "./puzzle";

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
  ceiling: f64 = 0;
}

/** Trying every way to split a colour into groups takes time by the square of its tiles, so more get a coarser ceiling. */
const MOST_SPLIT: i32 = 256;

let amounts: usize = 0;
let largestAmount: i32 = 0;

/** @inline */
export function amountOf(tiles: i32): Amount {
  return changetype<Amount>(amounts + <usize>tiles * offsetof<Amount>());
}

/** `setAmount` must follow for each number of tiles, from 1 to the `most` that a colour has. */
export function openRules(least: i32, closes: bool, clears: bool, bonus: f64, turns: f64, most: i32): void {
  minGroup = least;
  closesColumns = closes;
  countsMoves = clears;
  clearBonus = bonus;
  mostMoves = <i32>min<f64>(turns, tileCount / least);
  hasTurnLimit = mostMoves < tileCount / least;
  largestAmount = most;
  amounts = reserveZeroed(<usize>(most + 1) * offsetof<Amount>());
}

export function setAmount(tiles: i32, points: f64, penalty: f64): void {
  amountOf(tiles).points = points;
  amountOf(tiles).penalty = penalty;
}

/** Call once the points and penalties are set. */
export function completeAmounts(): void {
  const largestGroup = width * visibleRows;
  mostPoints = 0;
  for (let tiles = 1; tiles <= largestAmount; tiles++) {
    const amount = amountOf(tiles);
    const points = tiles >= minGroup && tiles <= largestGroup ? amount.points : 0;
    mostPoints = max(mostPoints, points);
    amount.rate = max(amountOf(tiles - 1).rate, points / tiles);
    amount.ceiling = tiles > MOST_SPLIT ? Math.ceil(amount.rate * tiles) : bestSplit(tiles, largestGroup);
  }
}

/** The tiles are all left, or some go as one group and the rest make the most of themselves. */
function bestSplit(tiles: i32, largestGroup: i32): f64 {
  let best = -amountOf(tiles).penalty;
  for (let size = minGroup; size <= min(tiles, largestGroup); size++) {
    best = max(best, amountOf(size).points + amountOf(tiles - size).ceiling);
  }
  return best;
}
