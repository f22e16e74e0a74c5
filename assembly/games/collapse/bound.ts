// How much a line can be worth at most, if it goes on with some move. pruning.ts says why each rule is safe.

import { AnyBoard } from "../../kernel/any-board";
import { Group } from "../../kernel/group";
import { Position, tracksColumns } from "./position";
import { Pruning, uses } from "./pruning";
import { amountIn, amountOf, clearBonus, minGroup, mostMoves, mostPoints } from "./rules";
import { countRuns } from "./tally";
import { priceAfter, tilesPerMove } from "./windows";

/** By the rules that need only the tally. @inline */
export function ceilingByTally<B extends AnyBoard>(position: Position<B>, move: Group, color: i32): f64 {
  const tally = position.tally;
  const turnsLeft = mostMoves - tally.turn - 1;
  let ceiling: f64 = Infinity;
  if (uses(Pruning.ColorCeiling)) {
    const count = tally.countOf(color);
    const after = amountIn(color, count - move.size);
    const bonus = tally.stuckColors > 0 || after.stuck !== 0 ? 0 : clearBonus;
    const byColors = tally.ceiling - amountIn(color, count).ceiling + after.ceiling;
    ceiling = bonus + min(byColors, turnsLeft * mostPoints);
  }
  if (tracksColumns) {
    const runs = tally.columnRuns - countRuns(tally.columnsOf(color)) + countRuns(position.columnsAfter(move, color));
    ceiling = min(ceiling, ceilingToClear(runs, runs - turnsLeft, turnsLeft));
  }
  return tally.score + amountOf(move.size).points + ceiling;
}

/** Only the exact search may ask, and it must do so for each move that it plays. @inline */
export function ceilingByWindows<B extends AnyBoard>(position: Position<B>, move: Group): f64 {
  const tally = position.tally;
  const turnsLeft = mostMoves - tally.turn - 1;
  const tiles = (priceAfter<B>(position.board, move, tally.turn) + 1) >> 1;
  const moves = tilesPerMove === 1 ? tiles : tiles / tilesPerMove;
  return tally.score + amountOf(1).points + ceilingToClear(moves, tiles - tilesPerMove * turnsLeft, turnsLeft);
}

/**
 * The most that the rest of a game is worth. If `tiles` is above zero, every line leaves at least so many, and pays for
 * them. It pays for every turn too where a single tile is a move, since only the limit can end it. Otherwise the best
 * that a line can do is to clear the board in `moves`.
 *
 * @inline
 */
function ceilingToClear(moves: i32, tiles: i32, turnsLeft: i32): f64 {
  const one = amountOf(1);
  return tiles <= 0 ? moves * one.points : (minGroup === 1 ? turnsLeft : 0) * one.points - tiles * one.penalty;
}
