// The ScoreCap rule: how much the rest of a line can score at most.

import { visibleRows, width } from "../../kernel/source";
import { mostTiles, mostVisibleTiles } from "./colors";
import { Ply } from "./ply";
import { Pruning, uses } from "./pruning";
import { tileCount, turns } from "./puzzle";
import { scoreToBeat } from "./record";
import { scoreBound } from "./scoring";

/** No move of this puzzle can score more. */
let scoreCap: i32 = 0;

/** Call once the puzzle is encoded. */
export function findScoreCap(): void {
  scoreCap = scoreBound(min(mostTiles, width * visibleRows), width * visibleRows);
}

/** Whether no line can be good enough that goes on from a ply, with two turns left or more, by a move of this score. @inline */
export function isHopeless(ply: Ply, moveScore: i32): bool {
  // A move takes at most half as many tiles as it scores.
  const nextCap = scoreCapAfter(tileCount - ply.tilesLeft + (moveScore >> 1));
  return ply.score + moveScore + nextCap + (turns - ply.depth - 2) * scoreCap <= scoreToBeat && uses(Pruning.ScoreCap);
}

/** No move scores more once this many tiles have gone, even if all that fell in their place had one colour. @inline */
function scoreCapAfter(removed: i32): i32 {
  return min(scoreCap, mostVisibleTiles + removed + width * visibleRows);
}
