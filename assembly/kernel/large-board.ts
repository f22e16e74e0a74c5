// The board for up to 64 x 64: one u64 a column. See board.ts for the layout.

import { bit, highestBit, lowestBit, maskAt, setMask, span } from "./bits";
import { Board } from "./board";
import { cellAt, colOf, Group, rowOf } from "./group";
import { GroupList } from "./group-list";
import { width } from "./source";

export const SIDE: usize = 64;
/** An undo record is a slot for each column that fell, its tiles and then its cursor, and last the edges. */
const SLOT_BYTES: usize = SIDE + 8;
/** The edges of a record are its columns' `upEdges`, their `rightEdges` with one more on the left, then the range. */
const RANGE_BYTES: usize = 8;

/** The flood in progress, with a spare column on each side. It is all zero between floods. */
const FLOODED: usize = memory.data(66 * 8, 8) + 8;
/** A column before gravity and after it. */
const STANDING: usize = memory.data(128, 16);
export const FALLEN: usize = memory.data(128, 16);
/** One bit for each column of `seeds` that counts; the others hold stale masks. */
export let seededColumns: u64 = 0;

@unmanaged
export class LargeBoard extends Board<u64> {
  play(move: Group): void {
    const left = <i32>move.left;
    const right = <i32>move.right;
    for (let col = left; col <= right; col++) {
      copyColumn(this.undoTop, this.tiles(col));
      store<u32>(this.undoTop, this.cursor(col), SIDE);
      this.undoTop += SLOT_BYTES;
      const removed = maskAt<u64>(move.cells, col);
      this.storeFallen(col, removed, this.tiles(col));
      this.setCursor(col, this.cursor(col) + <usize>popcnt(removed));
    }
    this.saveEdges(left, right);
    this.findEdges(left, right);
    if (!ASC_NO_ASSERT) assert(this.isSound());
  }

  undo(move: Group): void {
    assert(this.savedLeft === <i32>move.left && this.savedRight === <i32>move.right);
    this.restoreEdges();
    for (let col = <i32>move.right; col >= <i32>move.left; col--) {
      this.undoTop -= SLOT_BYTES;
      copyColumn(this.tiles(col), this.undoTop);
      this.setCursor(col, load<u32>(this.undoTop, SIDE));
    }
    if (!ASC_NO_ASSERT) assert(this.isSound());
  }

  preview(move: Group): void {
    this.play(move);
  }

  endPreview(move: Group): void {
    this.undo(move);
  }

  restoreEdges(): void {
    const left = this.savedLeft;
    const oldUpEdges = this.oldUpEdges;
    const oldRightEdges = this.oldRightEdges;
    setMask<u64>(this.rightEdges, left - 1, maskAt<u64>(oldRightEdges, left - 1));
    for (let col = this.savedRight; col >= left; col--) {
      setMask<u64>(this.upEdges, col, maskAt<u64>(oldUpEdges, col));
      setMask<u64>(this.rightEdges, col, maskAt<u64>(oldRightEdges, col));
    }
    this.undoTop = oldUpEdges + <usize>left * 8;
  }

  listGroups(list: GroupList, left: i32, right: i32, skipped: usize): void {
    const seeds = this.seeds;
    for (let col = left; col <= right; col++) {
      setMask<u64>(seeds, col, this.joinedRows(col) & ~maskAt<u64>(skipped, col));
    }
    for (let col = left; col <= right; col++) {
      while (maskAt<u64>(seeds, col) !== 0) {
        const group = list.blank;
        this.readGroup(cellAt(col, lowestBit(maskAt<u64>(seeds, col))), group);
        list.add(group, <usize>(group.right - group.left + 1) * 8);
        this.removeCells(seeds, group);
        this.removeCells(skipped, group);
      }
    }
  }

  groupAt(cell: i32): Group {
    const group = changetype<Group>(this.scratch);
    this.readGroup(cell, group);
    return group;
  }

  seedAllEdges(): void {
    seededColumns = 0;
    for (let col = 0; col < width; col++)
      this.seed(col, maskAt<u64>(this.upEdges, col) | maskAt<u64>(this.rightEdges, col));
  }

  seedNewEdges(): void {
    const left = this.savedLeft;
    const oldUpEdges = this.oldUpEdges;
    const oldRightEdges = this.oldRightEdges;
    seededColumns = 0;
    if (left > 0) this.seed(left - 1, maskAt<u64>(this.rightEdges, left - 1) & ~maskAt<u64>(oldRightEdges, left - 1));
    for (let col = this.savedRight; col >= left; col--) {
      const newUp = maskAt<u64>(this.upEdges, col) & ~maskAt<u64>(oldUpEdges, col);
      this.seed(col, newUp | (maskAt<u64>(this.rightEdges, col) & ~maskAt<u64>(oldRightEdges, col)));
    }
  }

  seedGroup(group: Group): void {
    for (let col = <i32>group.left; col <= <i32>group.right; col++) {
      const seeded = seededColumns & bit(col) ? maskAt<u64>(this.seeds, col) : 0;
      this.seed(col, seeded | maskAt<u64>(group.cells, col));
    }
  }

  floodSeeds(set: usize): void {
    this.floodFromSeeds();
    for (let col = 0; col < width; col++) setMask<u64>(set, col, takeFlooded(col));
  }

  /** Returns the columns that the flood reaches, each of which must then be read with `takeFlooded`. */
  protected floodFromSeeds(): u64 {
    for (let rest = seededColumns; rest !== 0; rest &= rest - 1) {
      setMask<u64>(FLOODED, lowestBit(rest), maskAt<u64>(this.seeds, lowestBit(rest)));
    }
    return this.flood(seededColumns);
  }

  private readGroup(cell: i32, group: Group): void {
    setMask<u64>(FLOODED, colOf(cell), bit(rowOf(cell)));
    const columns = this.flood(bit(colOf(cell)));
    const left = lowestBit(columns);
    const right = highestBit(columns);
    let size = 0;
    let rows: u64 = 0;
    group.cells = group.body - <usize>left * 8;
    for (let col = left; col <= right; col++) {
      const cells = takeFlooded(col);
      setMask<u64>(group.cells, col, cells);
      size += <i32>popcnt(cells);
      rows |= cells;
    }
    group.describe(size, left, right, span(rows));
    group.anchor = <u16>cell;
  }

  /** Grows `FLOODED` along the edges from these columns, and returns all the columns that it reaches. */
  @inline
  private flood(columns: u64): u64 {
    let reached: u64 = 0;
    let pending = columns;
    while (pending !== 0) {
      const col = lowestBit(pending);
      const cells = fillRuns(maskAt<u64>(FLOODED, col), maskAt<u64>(this.upEdges, col));
      const toLeft = cells & maskAt<u64>(this.rightEdges, col - 1) & ~maskAt<u64>(FLOODED, col - 1);
      const toRight = cells & maskAt<u64>(this.rightEdges, col) & ~maskAt<u64>(FLOODED, col + 1);
      setMask<u64>(FLOODED, col, cells);
      setMask<u64>(FLOODED, col - 1, maskAt<u64>(FLOODED, col - 1) | toLeft);
      setMask<u64>(FLOODED, col + 1, maskAt<u64>(FLOODED, col + 1) | toRight);
      reached |= bit(col);
      pending = (pending & (pending - 1)) | (u64(toLeft !== 0) << (col - 1)) | (u64(toRight !== 0) << (col + 1));
    }
    return reached;
  }

  @inline
  storeFallen(col: i32, removed: u64, out: usize): void {
    // The column and its next waiting tiles are laid end to end, so that each run is one shifted copy.
    const cursor = this.cursor(col);
    copyColumn(STANDING, this.tiles(col));
    copyColumn(STANDING + SIDE, cursor + SIDE);
    copyColumn(FALLEN, this.tiles(col));
    let fallen: usize = 0;
    for (let runStarts = removed & ~(removed << 1); runStarts !== 0; runStarts &= runStarts - 1) {
      const first = <usize>lowestBit(runStarts);
      const length = <usize>ctz(~(removed >> first));
      copyColumn(FALLEN + first - fallen, STANDING + first + length);
      fallen += length;
    }
    copyColumn(out, FALLEN);
  }

  @inline
  private seed(col: i32, rows: u64): void {
    setMask<u64>(this.seeds, col, rows);
    seededColumns |= u64(rows !== 0) << col;
  }

  @inline
  protected removeCells(set: usize, group: Group): void {
    for (let col = <i32>group.left; col <= <i32>group.right; col++)
      this.removeRows(set, col, maskAt<u64>(group.cells, col));
  }

  protected saveEdges(left: i32, right: i32): void {
    this.undoTop += <usize>(right - left + 1) * 16 + 8 + RANGE_BYTES;
    store<i32>(this.undoTop - 8, left);
    store<i32>(this.undoTop - 4, right);
    const oldUpEdges = this.oldUpEdges;
    const oldRightEdges = this.oldRightEdges;
    setMask<u64>(oldRightEdges, left - 1, maskAt<u64>(this.rightEdges, left - 1));
    for (let col = left; col <= right; col++) {
      setMask<u64>(oldUpEdges, col, maskAt<u64>(this.upEdges, col));
      setMask<u64>(oldRightEdges, col, maskAt<u64>(this.rightEdges, col));
    }
  }

  @inline
  private get savedLeft(): i32 {
    return load<i32>(this.undoTop - 8);
  }

  @inline
  private get savedRight(): i32 {
    return load<i32>(this.undoTop - 4);
  }

  /** Where the saved mask of column 0 would be. */
  @inline
  get oldRightEdges(): usize {
    return this.undoTop - RANGE_BYTES - <usize>(this.savedRight + 1) * 8;
  }

  @inline
  private get oldUpEdges(): usize {
    return this.oldRightEdges - <usize>(this.savedRight - this.savedLeft + 2) * 8;
  }
}

/** @inline */
export function copyColumn(to: usize, from: usize): void {
  for (let row: usize = 0; row < SIDE; row += 16) v128.store(to + row, v128.load(from + row));
}

/** Reads a column of the flood in progress, and clears it. */
export function takeFlooded(col: i32): u64 {
  const cells = maskAt<u64>(FLOODED, col);
  setMask<u64>(FLOODED, col, 0);
  return cells;
}

/** Grows cells to their whole vertical runs: upward by a carry, downward a row at a time. @inline */
function fillRuns(cells: u64, up: u64): u64 {
  let filled = cells | (((cells & up) + up) ^ up);
  for (let below = (filled >> 1) & up & ~filled; below !== 0; below = (below >> 1) & up) filled |= below;
  return filled;
}
