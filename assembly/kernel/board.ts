// What the two boards share: the layout of a position, and all that is done a column at a time.
// `Bits` is the mask of one column, u16 or u64, so a board's side is 16 or 64.
//
//   | header | guard | tiles | guard | cursors | pad | upEdges | pad | rightEdges | pad | undo stack |
//                    '------------------------- the position ---------------------------'
//
//   tiles       Int8 columns, bottom first; 0 is empty. Those above the visible rows are the next to fall in.
//   cursors     for each column, an address in the source: its next waiting tile is `side` bytes further on
//   upEdges     the cells whose tile matches the one above
//   rightEdges  the cells whose tile matches the one to the right
//
// A group is the cells that edges join, so a flood never looks at colours.

import { bit, highestBit, lowestBit, maskAt, scramble, setMask } from "./bits";
import { cellAt, colOf, Group, rowOf } from "./group";
import { GroupList } from "./group-list";
import { copyVectors, reserve, reserveZeroed } from "./memory";
import { sourceColumn, visibleMask, width } from "./source";

const HEADER: usize = 32;
export const PAD: usize = 16;
export const SET_ROOM: usize = 64 * 8 + 2 * PAD;

/** Room for a set of cells on either board, with a spare column on each side. It is not cleared. */
export function reserveSet(): usize {
  return reserve(SET_ROOM) + PAD;
}

@unmanaged
export class Board<Bits> {
  /** The top of the undo stack. */
  undoTop: usize = 0;
  /** A set of cells that a flood starts from. */
  seeds: usize = 0;
  /** Room for one group or flood. */
  scratch: usize = 0;

  /** The address of a new board, with room to undo `depth` moves. */
  static reserve<Bits>(depth: i32): usize {
    const layout = changetype<Board<Bits>>(0);
    const board = changetype<Board<Bits>>(reserveZeroed(layout.undoStack));
    // A move saves at most every column, with some bookkeeping.
    reserve(<usize>(depth + 1) * 2 * layout.positionBytes);
    board.undoTop = board.undoStack;
    board.seeds = reserveZeroed(layout.setBytes + 2 * PAD) + PAD;
    board.scratch = reserveZeroed(layout.setBytes + 4 * PAD) + PAD;
    return changetype<usize>(board);
  }

  /** On a board reserved with this depth, any move fits on the undo stack while its top is not past this. */
  lastUndo(depth: i32): usize {
    return this.undoStack + <usize>depth * 2 * this.positionBytes;
  }

  @inline
  get side(): usize {
    return sizeof<Bits>() * 8;
  }

  @inline
  get setBytes(): usize {
    return this.side * sizeof<Bits>();
  }

  @inline
  tiles(col: i32): usize {
    return changetype<usize>(this) + <usize>(col + 1) * this.side + HEADER;
  }

  @inline
  get cursors(): usize {
    return this.tiles(<i32>this.side + 1);
  }

  @inline
  get upEdges(): usize {
    return this.cursors + this.side * 4 + PAD;
  }

  @inline
  get rightEdges(): usize {
    return this.upEdges + this.setBytes + PAD;
  }

  @inline
  get undoStack(): usize {
    return this.rightEdges + this.setBytes + PAD;
  }

  @inline
  get position(): usize {
    return this.tiles(0);
  }

  @inline
  get positionBytes(): usize {
    return this.undoStack - this.position;
  }

  @inline
  cursor(col: i32): usize {
    return load<u32>(this.cursors + <usize>col * 4);
  }

  /** Unlike an address, this is the same in every build of the module, and so a search that hashes it repeats. */
  @inline
  cursorOffset(col: i32): usize {
    return this.cursor(col) - sourceColumn(0) + 1;
  }

  @inline
  setCursor(col: i32, cursor: usize): void {
    store<u32>(this.cursors + <usize>col * 4, cursor);
  }

  /** The visible rows in which two byte columns agree. */
  @inline
  equalRows(first: usize, second: usize): u64 {
    let rows: u64 = 0;
    for (let row: usize = 0; row < this.side; row += 16) {
      rows |= (<u64>i8x16.bitmask(i8x16.eq(v128.load(first + row), v128.load(second + row)))) << row;
    }
    return rows & visibleMask;
  }

  /** The visible rows in which a byte column has a tile. */
  @inline
  filledRows(tiles: usize): u64 {
    return this.equalRows(tiles, this.tiles(-1)) ^ visibleMask;
  }

  /** Finds the edges in and around these columns from their tiles. */
  findEdges(left: i32, right: i32): void {
    for (let col = left; col <= right; col++) {
      const tiles = this.tiles(col);
      const filled = this.filledRows(tiles);
      setMask<Bits>(this.upEdges, col, this.equalRows(tiles, tiles + 1) & (filled >> 1));
      setMask<Bits>(this.rightEdges, col - 1, this.equalRows(tiles, this.tiles(col - 1)) & filled);
      if (col === right) setMask<Bits>(this.rightEdges, col, this.equalRows(tiles, this.tiles(col + 1)) & filled);
    }
  }

  /** Sets up the puzzle's first position. */
  reset(): void {
    this.undoTop = this.undoStack;
    for (let col = 0; col < width; col++) {
      memory.copy(this.tiles(col), sourceColumn(col), this.side);
      this.setCursor(col, sourceColumn(col));
    }
    this.findEdges(0, width - 1);
  }

  /** The visible rows in which a byte column has this colour. */
  @inline
  rowsOfColor(tiles: usize, color: i32): u64 {
    const wanted = i8x16.splat(<i8>color);
    let rows: u64 = 0;
    for (let row: usize = 0; row < this.side; row += 16) {
      rows |= (<u64>i8x16.bitmask(i8x16.eq(v128.load(tiles + row), wanted))) << row;
    }
    return rows & visibleMask;
  }

  @inline
  colorAt(cell: i32): i32 {
    return load<u8>(this.tiles(colOf(cell)) + rowOf(cell));
  }

  /** The part of the position's hash that these columns make; parts combine by exclusive or. */
  hashColumns(left: i32, right: i32): u64 {
    let hash: u64 = 0;
    for (let col = left; col <= right; col++) {
      let part = scramble(<u64>this.cursorOffset(col));
      for (let row: usize = 0; row < this.side; row += 8) part = scramble(part ^ load<u64>(this.tiles(col) + row));
      hash ^= part;
    }
    return hash;
  }

  countEdges(): i32 {
    let edges: u64 = 0;
    for (let at: usize = 0; at < <usize>width * sizeof<Bits>(); at += 8) {
      edges += popcnt(load<u64>(this.upEdges + at)) + popcnt(load<u64>(this.rightEdges + at));
    }
    return <i32>edges;
  }

  /** The cells of a column that have an edge. */
  @inline
  joinedRows(col: i32): u64 {
    const up = maskAt<Bits>(this.upEdges, col);
    return up | (up << 1) | maskAt<Bits>(this.rightEdges, col) | maskAt<Bits>(this.rightEdges, col - 1);
  }

  /** The rows of a column's single tiles, but for those in the set `skipped`. */
  @inline
  singles(col: i32, skipped: usize): u64 {
    return this.filledRows(this.tiles(col)) & ~(this.joinedRows(col) | maskAt<Bits>(skipped, col));
  }

  @inline
  listSingles(list: GroupList, col: i32, rows: u64): void {
    for (let rest = rows; rest !== 0; rest &= rest - 1) {
      const single = list.blank;
      single.describe(1, col, col, 1);
      single.anchor = <u16>cellAt(col, lowestBit(rest));
      single.cells = single.body - <usize>col * sizeof<Bits>();
      setMask<Bits>(single.cells, col, rest & (0 - rest));
      list.add(single, 16);
    }
  }

  /** A group's first cell in reading order: the leftmost of its top row. */
  firstCellOf(group: Group): i32 {
    let first = -1;
    for (let col = <i32>group.left; col <= <i32>group.right; col++) {
      const top = highestBit(maskAt<Bits>(group.cells, col));
      if (top > rowOf(first)) first = cellAt(col, top);
    }
    return first;
  }

  /** The first tile in reading order. The board must not be empty. */
  firstTile(): i32 {
    let first = -1;
    for (let col = 0; col < width; col++) {
      const top = highestBit(this.filledRows(this.tiles(col)));
      if (top > rowOf(first)) first = cellAt(col, top);
    }
    return first;
  }

  /** Adds a group's cells to a set. */
  @inline
  addCells(set: usize, group: Group): void {
    for (let col = <i32>group.left; col <= <i32>group.right; col++) {
      setMask<Bits>(set, col, maskAt<Bits>(set, col) | maskAt<Bits>(group.cells, col));
    }
  }

  /** The rows that a set has in one column. */
  @inline
  rowsIn(set: usize, col: i32): u64 {
    return maskAt<Bits>(set, col);
  }

  @inline
  setRows(set: usize, col: i32, rows: u64): void {
    setMask<Bits>(set, col, rows);
  }

  @inline
  removeRows(set: usize, col: i32, rows: u64): void {
    setMask<Bits>(set, col, maskAt<Bits>(set, col) & ~rows);
  }

  @inline
  holds(set: usize, cell: i32): bool {
    return (maskAt<Bits>(set, colOf(cell)) & bit(rowOf(cell))) !== 0;
  }

  @inline
  copySet(to: usize, from: usize): void {
    copyVectors(to, from, this.setBytes);
  }

  clearSet(set: usize): void {
    memory.fill(set, 0, this.setBytes);
  }

  /** For assertions: no tile is above a gap, and the edges are those of the tiles. */
  isSound(): bool {
    for (let col = 0; col < width; col++) {
      const tiles = this.tiles(col);
      const filled = this.filledRows(tiles);
      if ((filled & (filled + 1)) !== 0) return false;
      if (maskAt<Bits>(this.upEdges, col) !== (this.equalRows(tiles, tiles + 1) & (filled >> 1))) return false;
      if (maskAt<Bits>(this.rightEdges, col) !== (this.equalRows(tiles, this.tiles(col + 1)) & filled)) return false;
    }
    return true;
  }
}
