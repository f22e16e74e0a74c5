import { reserveSet } from "../../kernel/board";
import { GroupList } from "../../kernel/group-list";
import { reserve, roundUp } from "../../kernel/memory";

/** One turn of the line being tried: the position's moves, and how far through them the search is. */
@unmanaged
@final
export class Ply extends GroupList {
  /** Of the position; kept only where the table of seen positions is used. */
  hash: u64 = 0;
  /** With two turns left, one bit for each column whose single tiles are still to be listed. */
  openColumns: u64 = 0;
  /** How many moves led here. */
  depth: i32 = 0;
  /** Of those moves. */
  score: i32 = 0;
  tilesLeft: i32 = 0;
  /** No group of this position scores more. */
  upperBound: i32 = 0;
  /** A set of cells. A group that lies wholly in it is asleep, and is not listed. */
  sleepSet: usize = 0;

  static reserve(count: i32): Ply {
    const plies = changetype<Ply>(reserve(<usize>count * Ply.bytes()));
    for (let depth = 0; depth < count; depth++) {
      const ply = plies.plus(depth);
      ply.depth = depth;
      ply.sleepSet = reserveSet();
      ply.reserveGroups();
    }
    return plies;
  }

  @inline
  private static bytes(): usize {
    return roundUp(offsetof<Ply>(), 16);
  }

  @inline
  plus(turns: i32): Ply {
    return changetype<Ply>(changetype<usize>(this) + <usize>turns * Ply.bytes());
  }
}
