// How much a line can be worth at most, if it goes on with some move. pruning.ts says why each rule is safe.

import { AnyBoard } from "../../kernel/any-board";
import { Group } from "../../kernel/group";
import { priceAfter, tilesPerMove } from "./pattern-bound";
import { Position, tracksColumns } from "./position";
import { Pruning, uses } from "./pruning";
import { amountIn, amountOf, clearBonus, minGroup, mostMoves, mostPoints } from "./rules";
import { countRuns } from "./tally";

/** The bound from the pruning rules ColorBound and ColumnRuns, which need only the counts in the tally. @inline */
export function boundByTally<B extends AnyBoard>(position: Position<B>, move: Group, color: i32): f64 {
  const tally = position.tally;
  const turnsLeft = mostMoves - tally.turn - 1;
  let upperBound: f64 = Infinity;
  if (uses(Pruning.ColorBound)) {
    const count = tally.countOf(color);
    const after = amountIn(color, count - move.size);
    const bonus = tally.stuckColors > 0 || after.stuck !== 0 ? 0 : clearBonus;
    const byColors = tally.upperBound - amountIn(color, count).upperBound + after.upperBound;
    upperBound = bonus + min(byColors, turnsLeft * mostPoints);
  }
  if (tracksColumns) {
    const runs = tally.columnRuns - countRuns(tally.columnsOf(color)) + countRuns(position.columnsAfter(move, color));
    upperBound = min(upperBound, boundToClear(runs, runs - turnsLeft, turnsLeft));
  }
  return tally.score + amountOf(move.size).points + upperBound;
}

/**
 * The bound from the pattern databases. They follow the line by these calls, so the exact search must ask for each move
 * that it plays. @inline
 */
export function boundByDatabases<B extends AnyBoard>(position: Position<B>, move: Group): f64 {
  const tally = position.tally;
  const turnsLeft = mostMoves - tally.turn - 1;
  const tiles = (priceAfter<B>(position.board, move, tally.turn) + 1) >> 1;
  const moves = tilesPerMove === 1 ? tiles : tiles / tilesPerMove;
  return tally.score + amountOf(1).points + boundToClear(moves, tiles - tilesPerMove * turnsLeft, turnsLeft);
}

/**
 * The most that the rest of a game is worth, if clearing takes at least `moves`, and every line leaves at least
 * `tiles`. A line that leaves tiles pays for them. Where a single tile is a move it pays for every turn too, since only
 * the limit on turns can end it. @inline
 */
function boundToClear(moves: i32, tiles: i32, turnsLeft: i32): f64 {
  const one = amountOf(1);
  return tiles <= 0 ? moves * one.points : (minGroup === 1 ? turnsLeft : 0) * one.points - tiles * one.penalty;
}
