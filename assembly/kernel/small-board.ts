// The SIMD board, for up to 16 x 16. See board.ts for the layout and lanes.ts for the vectors.

import { maskAt, setMask } from "./bits";
import { Board } from "./board";
import { Group } from "./group";
import { GroupList } from "./group-list";
import {
  copyCells,
  equalLanes,
  fallOne,
  firstCell,
  floodFromCell,
  floodFromFirst,
  floodFromSet,
  isEmpty,
  measure,
  removeRows,
  storeJoined,
  storeNewEdges,
  storeUnion,
  subtract,
  zeros,
} from "./lanes";
import { visibleMask } from "./source";

const SET_BYTES: usize = 32;
/** An undo record is a slot for each column that fell, its tiles and then its cursor, and last the edges. */
const SLOT_BYTES: usize = 32;

@unmanaged
export class SmallBoard extends Board<u16> {
  @inline
  play(move: Group): void {
    this.fall(move, true);
    if (!ASC_NO_ASSERT) assert(this.isSound());
  }

  @inline
  undo(move: Group): void {
    this.restoreEdges();
    let slot = this.undoTop;
    for (let col = <i32>move.right; col >= <i32>move.left; col--) {
      slot -= SLOT_BYTES;
      v128.store(this.tiles(col), v128.load(slot));
      this.setCursor(col, load<u32>(slot, 16));
    }
    this.undoTop = slot;
    if (!ASC_NO_ASSERT) assert(this.isSound());
  }

  @inline
  preview(move: Group): void {
    this.fall(move, false);
  }

  @inline
  endPreview(_move: Group): void {
    this.restoreEdges();
  }

  @inline
  storeFallen(col: i32, removed: u64, out: usize): void {
    v128.store(out, this.tilesWithout(col, removed));
  }

  listGroups(list: GroupList, left: i32, right: i32, skipped: usize): void {
    const seeds = this.seeds;
    storeJoined(seeds, this.upEdges, this.rightEdges, left, right, skipped);
    while (!isEmpty(seeds)) {
      const group = list.blank;
      floodFromFirst(seeds, this.upEdges, this.rightEdges, group.body);
      completeGroup(group, firstCell(seeds));
      list.add(group, SET_BYTES);
      subtract(seeds, group.body);
      subtract(skipped, group.body);
    }
  }

  groupAt(cell: i32): Group {
    const group = changetype<Group>(this.scratch);
    this.readGroup(cell, group);
    return group;
  }

  @inline
  seedAllEdges(): void {
    storeUnion(this.seeds, this.upEdges, this.rightEdges);
  }

  @inline
  seedNewEdges(): void {
    storeNewEdges(this.seeds, this.upEdges, this.oldUpEdges, this.rightEdges, this.oldRightEdges);
  }

  @inline
  seedGroup(group: Group): void {
    this.addCells(this.seeds, group);
  }

  floodSeeds(set: usize): void {
    floodFromSet(this.seeds, this.upEdges, this.rightEdges, set);
    // The next flood then has nothing left to do.
    copyCells(this.seeds, set);
  }

  @inline
  protected readGroup(cell: i32, group: Group): void {
    floodFromCell(cell, this.upEdges, this.rightEdges, group.body);
    completeGroup(group, cell);
  }

  /** Gives the board the edges that follow a move and, if `movesTiles`, the tiles too. */
  @inline
  private fall(move: Group, movesTiles: bool): void {
    const left = <i32>move.left;
    const right = <i32>move.right;
    let slot = this.undoTop;
    this.saveEdges(movesTiles ? slot + <usize>(right - left + 1) * SLOT_BYTES : slot);
    let tiles = v128.load(this.tiles(left - 1));
    let filled: u64 = 0;
    let col = left;
    do {
      const neighbor = tiles;
      const removed = maskAt<u16>(move.cells, col);
      tiles = this.tilesWithout(col, removed);
      if (movesTiles) {
        v128.store(slot, v128.load(this.tiles(col)));
        store<u32>(slot, this.cursor(col), 16);
        slot += SLOT_BYTES;
        v128.store(this.tiles(col), tiles);
        this.setCursor(col, this.cursor(col) + <usize>popcnt(removed));
      }
      filled = ~equalLanes(tiles, zeros()) & visibleMask;
      setMask<u16>(this.upEdges, col, equalLanes(tiles, fallOne(tiles, tiles)) & (filled >> 1));
      setMask<u16>(this.rightEdges, col - 1, equalLanes(tiles, neighbor) & filled);
    } while (++col <= right);
    setMask<u16>(this.rightEdges, right, equalLanes(tiles, v128.load(this.tiles(right + 1))) & filled);
  }

  /** Gravity: a column with the `removed` rows taken out and waiting tiles on top. */
  @inline
  private tilesWithout(col: i32, removed: u64): v128 {
    return removeRows(v128.load(this.tiles(col)), this.waiting(col), removed);
  }

  /** The sixteen tiles above those that the board holds. */
  @inline
  protected waiting(col: i32): v128 {
    return v128.load(this.cursor(col), 16);
  }

  @inline
  private get oldUpEdges(): usize {
    return this.undoTop - 2 * SET_BYTES;
  }

  @inline
  get oldRightEdges(): usize {
    return this.undoTop - SET_BYTES;
  }

  @inline
  protected saveEdges(at: usize): void {
    copyCells(at, this.upEdges);
    copyCells(at + SET_BYTES, this.rightEdges);
    this.undoTop = at + 2 * SET_BYTES;
  }

  @inline
  restoreEdges(): void {
    assert(this.undoTop > this.undoStack);
    const saved = this.oldUpEdges;
    copyCells(this.upEdges, saved);
    copyCells(this.rightEdges, saved + SET_BYTES);
    this.undoTop = saved;
  }
}

/** Fills in the header of a group whose cells are stored. @inline */
function completeGroup(group: Group, anchor: i32): void {
  measure(group);
  group.anchor = <u16>anchor;
  group.cells = group.body;
}
