// The FarMoves rule. With three turns left, each move is played once to note which cells its new edges reach and what
// the best group there scores. After a first move that is far from it, that note usually still holds.
//
//     before the 9s     after them      their reach
//
//      2 5 6 7 1        1 5 6 7 1       . . . . .
//      9 3 4 2 5        7 3 4 2 5       . . . . .
//      9 2 2 8 8        2-2-2 8 8       # # # . .     best group: 3 tiles + a 1 × 3 box = 6
//
// A first move is *far* if a whole column lies between it and the 9s. The 9s then make the same new edges as before, so
// the note can rule them out unplayed. That holds after the 1 at the top right. It does not after the 8s: a 2 falls
// beside the reach, an edge leads from the reach into the columns that fell, and so the 9s must be played.

import { Group } from "../../kernel/group";
import { reserve } from "../../kernel/memory";
import { visibleRows, width } from "../../kernel/source";
import { spendWork } from "../../search/slice";
import { GarageBoard } from "./any-board";
import { Ply } from "./ply";
import { Pruning, uses } from "./pruning";
import { scoreToBeat } from "./record";
import { SINGLE_SCORE } from "./scoring";

const HEADER: usize = 16;

/** What follows one move, or any of a column's single tiles. Its reach, a set of cells, comes after the header. */
@unmanaged
@final
class Outlook {
  /** In the ply's list; for a blend, the last of its moves. */
  index: i32 = 0;
  move: Group = changetype<Group>(0);
  /** No group in the reach scores more. */
  upperBound: i32 = 0;
  isBlend: bool = false;

  @inline
  get reach(): usize {
    return changetype<usize>(this) + HEADER;
  }
}

let outlookBytes: usize = 0;
let outlooks: usize = 0;
let outlooksEnd: usize = 0;
/** Those before this one are of moves that have gone to sleep. */
let firstAwake: usize = 0;

export function reserveOutlooks(setBytes: usize): void {
  outlookBytes = HEADER + setBytes;
  outlooks = reserve(<usize>(width * visibleRows + 1) * outlookBytes);
}

/** The ply has three turns left, and all its moves listed in order. Those that have gone to sleep need no outlook. */
export function noteOutlooks<B extends GarageBoard>(board: B, ply: Ply): void {
  outlooksEnd = outlooks;
  firstAwake = outlooks;
  for (let index = uses(Pruning.Commute) ? ply.next - 1 : 0; index < ply.count; ) {
    const move = ply.move(index);
    const singles = move.size === 1 ? board.singles(move.left, ply.sleepSet) : 0;
    const end = index + max(1, <i32>popcnt(singles));
    if (end - index > 1 && uses(Pruning.BlendSingles) && noteBlend<B>(board, ply, end - 1, singles)) index = end;
    for (; index < end; index++) {
      board.preview(ply.move(index));
      note<B>(board, ply, index, false);
      board.endPreview(ply.move(index));
    }
  }
}

/** Returns false, and notes nothing, if the blend is too coarse to rule anything out. */
function noteBlend<B extends GarageBoard>(board: B, ply: Ply, index: i32, singles: u64): bool {
  board.blend(ply.move(index).left, singles);
  const outlook = note<B>(board, ply, index, true);
  board.restoreEdges();
  const isUseful = ply.score + 2 * SINGLE_SCORE + outlook.upperBound <= scoreToBeat;
  if (!isUseful) outlooksEnd -= outlookBytes;
  return isUseful;
}

function note<B extends GarageBoard>(board: B, ply: Ply, index: i32, isBlend: bool): Outlook {
  const outlook = changetype<Outlook>(outlooksEnd);
  outlooksEnd += outlookBytes;
  outlook.index = index;
  outlook.move = ply.move(index);
  outlook.isBlend = isBlend;
  board.seedNewEdges();
  board.floodSeeds(outlook.reach);
  // A group that could not end the line even after the best first move need not be measured.
  outlook.upperBound = board.bestGroup(max(0, scoreToBeat - ply.score - ply.move(0).score - outlook.move.score));
  spendWork(2);
  return outlook;
}

/** Whether at least one column lies between two groups, so that neither move changes an edge of the other's. */
export function isFar(group: Group, other: Group): bool {
  return <i32>group.left > <i32>other.right + 1 || <i32>group.right + 1 < <i32>other.left;
}

/**
 * Gives a ply with two turns left those moves of the ply before that are far from the one played there, and that their
 * outlook does not rule out. Its own upper bound must be known.
 */
export function inheritFarMoves<B extends GarageBoard>(board: B, ply: Ply): void {
  const before = ply.plus(-1);
  const played = before.current;
  if (uses(Pruning.Commute)) {
    while (firstAwake < outlooksEnd && changetype<Outlook>(firstAwake).index < before.next) firstAwake += outlookBytes;
  }
  for (let at = firstAwake; at < outlooksEnd; at += outlookBytes) {
    const outlook = changetype<Outlook>(at);
    const move = outlook.move;
    if (!isFar(move, played)) continue;
    const isLost =
      ply.score + move.score + max(outlook.upperBound, ply.upperBound) <= scoreToBeat &&
      !leadsInto<B>(board, outlook.reach, played, move.left > played.right);
    if (!isLost) {
      if (move.size > 1) ply.inherit(move);
      else ply.openColumns |= (<u64>1) << move.left;
    } else if (move.size === 1 && !outlook.isBlend) {
      board.addCells(ply.sleepSet, move);
    }
  }
}

/** Whether an edge leads from a set, on one side of a move's columns, into them. @inline */
function leadsInto<B extends GarageBoard>(board: B, set: usize, move: Group, isOnRight: bool): bool {
  const leftOfEdge = select<i32>(move.right, <i32>move.left - 1, isOnRight);
  return (board.rowsIn(set, leftOfEdge + i32(isOnRight)) & board.rowsIn(board.rightEdges, leftOfEdge)) !== 0;
}
