// Garage's part of the SIMD board: blends, and the best of many groups.

import { fromLowest, middleOfLongestRun } from "../../kernel/bits";
import { cellAt, Group } from "../../kernel/group";
import {
  columnSpan,
  copyCells,
  countCells,
  equalLanes,
  fallOne,
  firstCell,
  floodFromSet,
  isEmpty,
  removeRows,
  runBound,
  sharedColumn,
  sharedRows,
  spliceAt,
  storeJoined,
  storeNewEdges,
  subtract,
  zeros,
} from "../../kernel/lanes";
import { SmallBoard } from "../../kernel/small-board";
import { visibleMask } from "../../kernel/source";
import { blendEdges } from "./blend";
import { noteFound } from "./last-move";
import { SINGLE_SCORE, scoreBound, scoreOf } from "./scoring";

@unmanaged
@final
export class SmallGarageBoard extends SmallBoard {
  blend(col: i32, singles: u64): void {
    this.saveEdges(this.undoTop);
    const tiles = v128.load(this.tiles(col));
    const fallen = fallOne(tiles, this.waiting(col));
    const above = fallOne(fallen, fallen);
    const filled = ~equalLanes(fallen, zeros()) & visibleMask;
    const toLeft = equalLanes(fallen, v128.load(this.tiles(col - 1))) & filled;
    const toRight = equalLanes(fallen, v128.load(this.tiles(col + 1))) & filled;
    const toAbove = equalLanes(fallen, above) & (filled >> 1);
    blendEdges<SmallGarageBoard>(this, col, singles, toLeft, toRight, toAbove, equalLanes(tiles, above));
  }

  /** The tiles of a column with no edge up or down. */
  @inline
  unstackedRows(col: i32): u64 {
    const up = this.rowsIn(this.upEdges, col);
    return this.filledRows(this.tiles(col)) & ~(up | (up << 1));
  }

  /**
   * A second blend, beside the column `other`, which is blended over `otherSingles`. A first move there may leave any tile
   * here single that has no edge up, down or to the far side. Both columns may then have fallen.
   */
  blendBeside(col: i32, other: i32, otherSingles: u64): void {
    const singles = this.unstackedRows(col) & ~this.rowsIn(this.rightEdges, col - i32(col < other));
    this.blend(col, singles);
    const bothFall = fromLowest(singles) & fromLowest(otherSingles);
    this.addRows(this.rightEdges, min(col, other), matches(this.fallen(col), this.fallen(other)) & bothFall);
  }

  /** Adds to a column's blend the edges that it has once any two of `rows` have gone. */
  blendTwice(col: i32, rows: u64): void {
    this.saveEdges(this.undoTop);
    const tiles = v128.load(this.tiles(col));
    const waiting = this.waiting(col);
    const once = fallOne(tiles, waiting);
    const twice = fallOne(once, fallOne(waiting, waiting));
    const thrice = fallOne(twice, twice);
    const mayFall = fromLowest(rows);
    for (let side = 0; side < 2; side++) {
      const neighbor = v128.load(this.tiles(col - 1 + 2 * side));
      this.addRows(this.rightEdges, col - 1 + side, (matches(once, neighbor) | matches(twice, neighbor)) & mayFall);
    }
    const inLine = (matches(once, twice) | matches(twice, thrice)) & mayFall;
    const overOneGap = (matches(tiles, twice) & (rows >> 1)) | (matches(once, thrice) & (rows >> 2));
    const overTwoGaps = matches(tiles, thrice) & (rows >> 1) & (rows >> 2);
    this.addRows(this.upEdges, col, (inLine | overOneGap | overTwoGaps) & (visibleMask >> 1));
  }

  /**
   * A single tile has gone from a column that was `standing`. This plays a move, and adds the edges that there would be
   * had any tile above that one gone instead, up to `lastRow`. The move must be the same group in each case.
   */
  @inline
  playOnEither(move: Group, col: i32, standing: usize, lastRow: i32): void {
    let other = spliceAt(v128.load(standing), v128.load(this.tiles(col)), lastRow);
    const removed = this.rowsIn(move.cells, col);
    if (removed !== 0) other = removeRows(other, this.waiting(col), removed);
    this.play(move);
    const tiles = v128.load(this.tiles(col));
    this.addRows(this.rightEdges, col - 1, matches(other, v128.load(this.tiles(col - 1))));
    this.addRows(this.rightEdges, col, matches(other, v128.load(this.tiles(col + 1))));
    const up = matches(other, fallOne(other, other)) | matches(other, fallOne(tiles, tiles));
    this.addRows(this.upEdges, col, up & (visibleMask >> 1));
  }

  /** `edges` is room for two sets, as in the next two calls. */
  @inline
  copyEdges(edges: usize): void {
    copyCells(edges, this.upEdges);
    copyCells(edges + this.setBytes, this.rightEdges);
  }

  @inline
  seedEdgesBeyond(edges: usize): void {
    storeNewEdges(this.seeds, this.upEdges, edges, this.rightEdges, edges + this.setBytes);
  }

  /** Whether one of these edges touches a cell of these columns that is not in `skipped`. */
  @inline
  hasJoinedCell(edges: usize, left: i32, right: i32, skipped: usize): bool {
    storeJoined(this.seeds, edges, edges + this.setBytes, left, right, skipped);
    return !isEmpty(this.seeds);
  }

  @inline
  private fallen(col: i32): v128 {
    return fallOne(v128.load(this.tiles(col)), this.waiting(col));
  }

  @inline
  private addRows(set: usize, col: i32, rows: u64): void {
    this.setRows(set, col, this.rowsIn(set, col) | (rows & visibleMask));
  }

  @inline
  bestGroup(toBeat: i32): i32 {
    if (isEmpty(this.seeds)) return toBeat;
    floodFromSet(this.seeds, this.upEdges, this.rightEdges, this.scratch);
    return floodBound(this.scratch, this.upEdges) <= toBeat ? toBeat : this.bestOneByOne(toBeat);
  }

  /** Takes groups out of the flood in `scratch`, until what is left cannot hold a better one. */
  private bestOneByOne(toBeat: i32): i32 {
    const rest = this.seeds;
    const group = changetype<Group>(this.scratch);
    copyCells(rest, this.scratch);
    let best = toBeat;
    do {
      this.readGroup(tallCell(rest, this.upEdges), group);
      if (scoreOf(group) > best && group.size > 1) {
        best = scoreOf(group);
        noteFound(group.anchor);
      }
      subtract(rest, group.body);
    } while (floodBound(rest, this.upEdges) > max(best, SINGLE_SCORE));
    return best;
  }
}

/** The rows in which two columns have tiles of one colour. @inline */
function matches(first: v128, second: v128): u64 {
  return equalLanes(first, second) & ~equalLanes(first, zeros());
}

/** No group within a flooded set scores more: none is taller than the longest run of its upward edges. @inline */
function floodBound(set: usize, upEdges: usize): i32 {
  return scoreBound(countCells(set), columnSpan(set) * (runBound(sharedRows(set, upEdges)) + 1));
}

/** A cell in the middle of that longest run: taking its group out lowers the upper bound soonest. @inline */
function tallCell(set: usize, upEdges: usize): i32 {
  const rises = sharedRows(set, upEdges);
  if (rises === 0) return firstCell(set);
  const row = middleOfLongestRun(rises);
  return cellAt(sharedColumn(set, upEdges, row), row);
}
