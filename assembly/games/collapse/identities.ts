// Which tile is where. A tile never leaves its column, so its *identity* is the cell that it started in, counting the
// waiting rows too. A second plane of Int8 columns holds each tile's starting row, and falls as the tiles do.
//
// Rows are counted modulo 256, so on a tall board two tiles may share an identity. That only makes a guess worse.

import { AnyBoard } from "../../kernel/any-board";
import { bit, lowestBit, scramble } from "../../kernel/bits";
import { cellAt, colOf, Group, rowOf } from "../../kernel/group";
import { removeRows, risingFrom } from "../../kernel/lanes";
import { visibleRows, width } from "../../kernel/source";
import { hasWaitingTiles } from "./puzzle";

/** What `cellOf` gives for a tile that has been removed, and for one that has yet to fall in. */
export const GONE: i32 = -1;
export const NOT_YET: i32 = -2;

const HEADER: usize = 16;

@unmanaged
@final
export class Identities<B extends AnyBoard> {
  /** Of the set of tiles that are left. */
  hash: u64 = 0;
  /** The starting columns that have not closed. */
  open: u64 = 0;

  @inline
  static bytes<B extends AnyBoard>(): usize {
    return HEADER + <usize>(width + 1) * changetype<B>(0).side;
  }

  /** For each column as it now stands, a byte with the column that it started as. */
  @inline
  private get origins(): usize {
    return changetype<usize>(this) + HEADER;
  }

  @inline
  private rowsOf(origin: i32): usize {
    return this.origins + <usize>(origin + 1) * changetype<B>(0).side;
  }

  reset(): void {
    this.hash = 0;
    this.open = ~(<u64>0);
    for (let col = 0; col < width; col++) {
      store<u8>(this.origins + col, col);
      for (let row: usize = 0; row < changetype<B>(0).side; row++) store<u8>(this.rowsOf(col) + row, row);
    }
  }

  @inline
  at(cell: i32): i32 {
    const origin = <i32>load<u8>(this.origins + colOf(cell));
    return cellAt(origin, load<u8>(this.rowsOf(origin) + rowOf(cell)));
  }

  @inline
  cellOf(board: B, tile: i32): i32 {
    const origin = colOf(tile);
    if ((this.open & bit(origin)) === 0) return GONE;
    const rows = board.rowsOfColor(this.rowsOf(origin), rowOf(tile));
    if (rows !== 0) return cellAt(<i32>popcnt(this.open & (bit(origin) - 1)), lowestBit(rows));
    return hasWaitingTiles && <i8>(rowOf(tile) - load<u8>(this.rowsOf(origin) + visibleRows - 1)) > 0 ? NOT_YET : GONE;
  }

  /** Follows a move, which closed these columns. */
  @inline
  follow(board: B, move: Group, closed: u64): void {
    for (let col = <i32>move.right; col >= <i32>move.left; col--) {
      const origin = <i32>load<u8>(this.origins + col);
      const rows = this.rowsOf(origin);
      const before = hashOf(rows, board.side, origin);
      const removed = board.rowsIn(move.cells, col);
      const next = load<u8>(rows + board.side - 1) + 1;
      if (board.side === 16) v128.store(rows, removeRows(v128.load(rows), risingFrom(next), removed));
      else removeTallRows(rows, next, removed);
      this.hash ^= before ^ hashOf(rows, board.side, origin);
      if ((closed & bit(col)) === 0) continue;
      this.open ^= bit(origin);
      for (let to = col; to < width - 1; to++) store<u8>(this.origins + to, load<u8>(this.origins + to + 1));
    }
  }
}

function removeTallRows(rows: usize, next: i32, removed: u64): void {
  let kept = lowestBit(removed);
  for (let row = kept; row < 64; row++) {
    store<u8>(rows + kept, load<u8>(rows + row));
    kept += i32((removed & bit(row)) === 0);
  }
  for (let row = kept; row < 64; row++) store<u8>(rows + row, next + row - kept);
}

/** @inline */
function hashOf(rows: usize, bytes: usize, origin: i32): u64 {
  let hash = <u64>origin;
  for (let at: usize = 0; at < bytes; at += 16)
    hash = scramble(hash + load<u64>(rows + at) + rotl(load<u64>(rows + at, 8) * 0x9e3779b1, 29));
  return hash;
}
