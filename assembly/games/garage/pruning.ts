// The pruning rules. Lines are tried in a fixed order, and no rule ever drops the first of the best lines.
// Each has a flag, so that it can be tested and measured apart. TypeScript reads the flags from the module.

export enum Pruning {
  /**
   * Two moves commute when neither changes the other's group, and then both orders reach the same position with the
   * same score. So a move that has been tried joins the sleep set, and stays there in later branches until a move disturbs it.
   */
  Commute = 1,

  /**
   * A group with no new edge lies within a group of the position before, so it cannot score more than that one. If no
   * group there was good enough to end the line, only those with a new edge need a look.
   */
  NewEdges = 2,

  /**
   * No group has more tiles than its colour has in one run of columns, nor a larger box than the garage. That caps each move, and a
   * line that trails by more than its remaining caps is lost. So is every line from a position whose best group is too small
   * to make up for that, which one flood can tell.
   */
  ScoreCap = 4,

  /**
   * With two turns left, give a column every edge that removing any one of its single tiles would leave. Each group that
   * could then be played lies within one of this blend, so if the blend has none good enough, all those moves are lost.
   */
  BlendSingles = 8,

  /** A position reached before, after as many moves and with no lower score, has nothing new below it. */
  SeenPositions = 16,

  /**
   * A move with a whole column between it and the one before makes the same new edges as it would have made first. Unless
   * an edge now leads from what those edges reach into the columns that fell, its groups are the ones already noted.
   */
  FarMoves = 32,

  /**
   * With three turns left, the single tiles of a column are ruled out together. A second move is given every edge that it
   * leaves after any of those that do not change it, and two blends stand for all pairs of single tiles. Each group that
   * could end such a line lies within a group of those edges. It builds on FarMoves.
   */
  ShareSingles = 64,

  /**
   * After two moves, a group that touches their columns is made of tiles from the groups that were in or beside those
   * columns, and of those that fell in. It is no wider than they reach, and is taller than one row only by its edges upward,
   * of which a move adds one at most for each stack that it takes. Any other group was there before.
   */
  ColorStock = 128,
}

let enabled: i32 = 0;

export function enablePruning(flags: i32): void {
  enabled = flags;
}

export function uses(rule: Pruning): bool {
  return (enabled & rule) !== 0;
}
