// The pruning rules. None drops a line that is better than the best so far. Each has a flag, so that it can be tested alone.

export enum Pruning {
  /**
   * A position that has been searched need not be again, if it was then reached as soon and with the same gain. This rests
   * on a 64-bit hash.
   */
  Seen = 1,

  /**
   * A line may stop anywhere, so a last move that removes nothing gains nothing. Where two tiles are exchanged nothing falls, so
   * such a move removes tiles only if it makes a line at once.
   */
  LastMoveRemoves = 2,

  /**
   * Where moves are counted, a line that goes on has one more move at least. And a colour with one or two tiles left never
   * goes, which is counted only where no tile is waiting.
   */
  StuckColors = 4,
}

let enabled: i32 = 0;

export function enablePruning(flags: i32): void {
  enabled = flags;
}

/** @inline */
export function uses(rule: Pruning): bool {
  return (enabled & rule) !== 0;
}
