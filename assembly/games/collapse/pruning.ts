// The pruning rules. None drops a line that is better than the best so far. Each has a flag, so that it can be tested
// alone. TypeScript reads the flags from the module.

import { collects, stone } from "./rules";

export enum Pruning {
  /**
   * Two moves commute when neither changes the other's group or closes a column, and then both orders reach the same
   * position with the same score. So a move that has been tried joins the sleep set until a move disturbs it.
   */
  Commute = 1,

  /**
   * A colour adds no more than its tiles would if they could be split into groups at will, the bonus is lost once a colour
   * has too few tiles for a group, and no turn adds more than the best move there could be. Stones add nothing, and a
   * penalty on all the tiles together is left out, since it can only lower a line's worth.
   */
  ColorBound = 2,

  /**
   * A group lies in neighbouring columns. While columns stay and no tile waits, clearing the board therefore takes a move
   * for each run of neighbouring columns that hold a colour, and a run that gets no move leaves a tile.
   */
  ColumnRuns = 4,

  /** A position reached before, with as many turns left and no lower score, has nothing new below it. */
  SeenPositions = 8,

  /**
   * Pattern databases over windows of three columns: each window is solved alone, and their prices add up to a bound.
   *
   * It is for the goal to clear, where a single tile is a move, columns stay and no tile waits. A stack is a run of one colour
   * in a column, and a join is a pair of stacks that touch. A group is connected, so it has at most one stack more than it
   * has joins. If each stack costs 2 and each join pays back 2, no move therefore costs more than 2.
   *
   *     column    0 1 2 3 4 5 6
   *     windows   a a a               In window a, this move has a stack in column 1, two in column 2 and
   *                   b b b           two joins. It costs 2 + 1 + 1 - 2 - 2 = 0.
   *                       c c c
   *     a move    . x x x . . .       In window b, it has the two stacks in column 2, one in column 3 and
   *               . x . . . . .       one join. It costs 1 + 1 + 2 - 2 = 2.
   *               . x x . . . .
   *
   * Each join lies in one window, and two windows that share a column pay half each for its stacks. A window cannot see
   * what lies beyond it, so it lets a move take several groups of one colour at once. Every real line is then a line of
   * each window too, and has at least half as many moves as the windows' least prices come to.
   *
   * With a limit on turns, a window may also stop early and pay for the tiles that it leaves. If a move counts for k tiles,
   * every line has `k × moves + tiles left ≥ half the prices`, and so leaves at least `half the prices - k × turns` tiles.
   */
  PatternDatabases = 16,
}

let enabled: i32 = 0;

/**
 * Call once the rules are set. ColumnRuns and PatternDatabases assume that every tile needs a move of its own colour,
 * which is not so of stones, or of tiles that are not to be collected. Commute assumes that a move changes only its
 * neighbours, but with stones it can change what a move two columns away breaks.
 */
export function enablePruning(flags: i32): void {
  enabled = flags;
  if (collects || stone !== 0) enabled &= ~(Pruning.ColumnRuns | Pruning.PatternDatabases);
  if (stone !== 0) enabled &= ~Pruning.Commute;
}

/** @inline */
export function uses(rule: Pruning): bool {
  return (enabled & rule) !== 0;
}
