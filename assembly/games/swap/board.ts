// The one board: a vector of Int8 for each column, the bottom row in lane 0, with empty columns on each side.
//
// Lanes above the visible rows hold the next tiles to fall in. A move is taken back from the record of its turn, and only in
// the columns that it changed.

import { scramble } from "../../kernel/bits";
import { colOf, rowOf } from "../../kernel/group";
import { risingFrom, zeros } from "../../kernel/lanes";
import { sourceColumn, visibleRows, width } from "../../kernel/source";
import { spendWork } from "../../search/slice";
import { fallAmongWalls, fallen } from "./gravity";
import { chains, hasWalls, isSideways, tallestColumn } from "./rules";

/** A move is the cell of its left or lower tile, with this added to the column if the other is above it. */
export const UPWARD: i32 = 16;
/** A record of a position: for each column its tiles, and then how many waiting tiles it has drawn. */
export const SLOT_BYTES: usize = 32;

const GUARDS: i32 = 4;
const BOARD: usize = memory.data((16 + 2 * GUARDS) * 32, 16) + <usize>GUARDS * SLOT_BYTES;
/** All ones in the lanes of the visible rows. */
const VISIBLE: usize = memory.data(16, 16);
/** For each column, the rows that vanish in this round. */
const VANISHING: usize = memory.data(4 * 24, 4) + 4 * GUARDS;

/** A column that has drawn this many has no waiting tile left. */
let mostDrawn: i32 = 0;
/** The columns that the last move changed. */
let changedLeft: i32 = 0;
let changedRight: i32 = 0;

/** @inline */
export function columnAt(col: i32): usize {
  return BOARD + <usize>col * SLOT_BYTES;
}

/** The visible tiles of a column, with 0 for all else. @inline */
export function visibleTiles(col: i32): v128 {
  return v128.and(i8x16.max_s(v128.load(columnAt(col)), zeros()), v128.load(VISIBLE));
}

export function resetBoard(): void {
  memory.fill(columnAt(0), 0, (16 + GUARDS) * SLOT_BYTES);
  v128.store(VISIBLE, i8x16.lt_s(risingFrom(0), i8x16.splat(<i8>visibleRows)));
  for (let col = 0; col < width; col++) v128.store(columnAt(col), v128.load(sourceColumn(col)));
  mostDrawn = max(0, tallestColumn - 16);
}

/** @inline */
export function saveBoard(record: usize): void {
  copyColumns(record, BOARD, 0, width - 1);
}

export function restoreBoard(record: usize): void {
  copyColumns(BOARD, record, 0, width - 1);
}

/** Takes back the last move. `record` is of the position before it. @inline */
export function undo(record: usize): void {
  copyColumns(BOARD, record, changedLeft, changedRight);
}

/** @inline */
function copyColumns(to: usize, from: usize, left: i32, right: i32): void {
  for (let at = <usize>left * SLOT_BYTES; at <= <usize>right * SLOT_BYTES; at += SLOT_BYTES) {
    v128.store(to + at, v128.load(from + at));
    store<i32>(to + at, load<i32>(from + at, 16), 16);
  }
}

export function hashBoard(): u64 {
  let hash: u64 = 0;
  for (let col = 0; col < width; col++) {
    const at = columnAt(col);
    hash += scramble(
      scramble(load<u64>(at) + <u64>(load<i32>(at, 16) * 16 + col + 1) * 0x9e3779b97f4a7) ^ load<u64>(at, 8),
    );
  }
  return hash;
}

/** Plays a legal move and its cascade. Returns the tiles that vanish, each counted by its round under the rule `chain`. @inline */
export function play(move: i32): i32 {
  let left = colOf(move) & (UPWARD - 1);
  let right = left + i32(colOf(move) < UPWARD);
  exchange(left, right, rowOf(move));
  changedLeft = left;
  changedRight = right;
  let gain = 0;
  for (let weight = 1; ; weight += i32(chains)) {
    const columns = markMatches(left, right);
    if (columns === 0) break;
    left = ctz(columns);
    right = 31 - clz(columns);
    changedLeft = min(changedLeft, left);
    changedRight = max(changedRight, right);
    for (let col = left; col <= right; col++) {
      const rows = load<u32>(VANISHING + 4 * col);
      gain += weight * popcnt(rows);
      takeRows(col, rows);
    }
    spendWork(1);
  }
  return gain;
}

/** @inline */
function exchange(left: i32, right: i32, row: i32): void {
  const first = v128.load(columnAt(left));
  const isRow = i8x16.eq(risingFrom(0), i8x16.splat(<i8>row));
  if (left === right) {
    // As a mask is -1, the row takes its tile from one higher, and the row above from one lower.
    const isAbove = i8x16.eq(risingFrom(-1), i8x16.splat(<i8>row));
    v128.store(columnAt(left), i8x16.swizzle(first, i8x16.add(i8x16.sub(risingFrom(0), isRow), isAbove)));
    return;
  }
  const second = v128.load(columnAt(right));
  const difference = v128.and(v128.xor(first, second), isRow);
  v128.store(columnAt(left), v128.xor(first, difference));
  v128.store(columnAt(right), v128.xor(second, difference));
  for (let col = left; isSideways && col <= right; col++)
    takeRows(col, i8x16.bitmask(i8x16.eq(v128.load(columnAt(col)), zeros())));
}

/** @inline */
function takeRows(col: i32, rows: u32): void {
  const column = columnAt(col);
  const drawn = load<i32>(column, 16);
  const waiting = sourceColumn(col) + 16 + <usize>drawn;
  let count = <i32>popcnt(rows);
  if (hasWalls) count = fallAmongWalls(column, waiting, rows);
  else v128.store(column, fallen(v128.load(column), v128.load(waiting), rows));
  store<i32>(column, min(mostDrawn, drawn + count), 16);
}

/**
 * Fills `VANISHING` for the lines that have a tile in these columns, and returns one bit for each column with a match. A line
 * of three across is two level edges between like tiles, side by side. The loop carries those of the columns before.
 * @inline
 */
function markMatches(left: i32, right: i32): u32 {
  let tiles = v128.load(columnAt(left - 2));
  let next = v128.load(columnAt(left - 1));
  let edges = i8x16.eq(tiles, next);
  let startsBefore = zeros();
  let startsTwoBefore = zeros();
  let columns: u32 = 0;
  for (let col = left - 2; col <= right + 2; col++) {
    const afterNext = v128.load(columnAt(col + 2));
    const nextEdges = i8x16.eq(next, afterNext);
    const starts = v128.and(edges, nextEdges);
    const isTile = v128.and(i8x16.gt_s(tiles, zeros()), v128.load(VISIBLE));
    const across = <u32>i8x16.bitmask(v128.and(isTile, v128.or(starts, v128.or(startsBefore, startsTwoBefore))));
    const upEdges = <u32>i8x16.bitmask(v128.and(isTile, i8x16.eq(tiles, riseOne(tiles))));
    const tops = upEdges & (upEdges << 1);
    const rows = across | tops | (tops >> 1) | (tops >> 2);
    store<u32>(VANISHING + 4 * col, rows);
    columns |= u32(rows !== 0) << col;
    tiles = next;
    next = afterNext;
    edges = nextEdges;
    startsTwoBefore = startsBefore;
    startsBefore = starts;
  }
  return columns;
}

/** Each lane takes the tile below it. @inline */
function riseOne(tiles: v128): v128 {
  return i8x16.shuffle(zeros(), tiles, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}
