// The vector layer of the small board. A set of cells is sixteen u16 masks in two vectors:
//
//   low  | col 0 | col 1 | ... | col 7 |      high  | col 8 | col 9 | ... | col 15 |
//
// and a column of tiles is one vector of sixteen bytes, the bottom row in lane 0. Other files know a set only by its
// address. `up` and `right` are the two sets of edges.

import { bit, span } from "./bits";
import { cellAt, colOf, Group, rowOf } from "./group";

function lowHalf(set: usize): v128 {
  return v128.load(set);
}

function highHalf(set: usize): v128 {
  return v128.load(set, 16);
}

/** @inline */
function storeSet(set: usize, low: v128, high: v128): void {
  v128.store(set, low);
  v128.store(set, high, 16);
}

export function zeros(): v128 {
  return i32x4.splat(0);
}

/** @inline */
export function isEmpty(set: usize): bool {
  return !v128.any_true(v128.or(lowHalf(set), highHalf(set)));
}

/** @inline */
export function copyCells(to: usize, from: usize): void {
  storeSet(to, lowHalf(from), highHalf(from));
}

/** @inline */
export function storeUnion(out: usize, first: usize, second: usize): void {
  storeSet(out, v128.or(lowHalf(first), lowHalf(second)), v128.or(highHalf(first), highHalf(second)));
}

/** @inline */
export function subtract(set: usize, cells: usize): void {
  storeSet(set, v128.andnot(lowHalf(set), lowHalf(cells)), v128.andnot(highHalf(set), highHalf(cells)));
}

/** The cells that start an edge which they did not have before. @inline */
export function storeNewEdges(out: usize, up: usize, oldUp: usize, right: usize, oldRight: usize): void {
  storeSet(
    out,
    v128.or(v128.andnot(lowHalf(up), lowHalf(oldUp)), v128.andnot(lowHalf(right), lowHalf(oldRight))),
    v128.or(v128.andnot(highHalf(up), highHalf(oldUp)), v128.andnot(highHalf(right), highHalf(oldRight))),
  );
}

/** The cells from column `first` to `last` that have an edge, but for those in `skipped`. @inline */
export function storeJoined(out: usize, up: usize, right: usize, first: i32, last: i32, skipped: usize): void {
  const low = joined(lowHalf(up), lowHalf(right), fromLeft(zeros(), lowHalf(right)));
  const high = joined(highHalf(up), highHalf(right), fromLeft(lowHalf(right), highHalf(right)));
  storeSet(
    out,
    v128.and(v128.andnot(low, lowHalf(skipped)), columnRange(first, last)),
    v128.and(v128.andnot(high, highHalf(skipped)), columnRange(first - 8, last - 8)),
  );
}

/** @inline */
function joined(up: v128, right: v128, left: v128): v128 {
  return v128.or(v128.or(up, i16x8.shl(up, 1)), v128.or(right, left));
}

/** Each lane takes the mask of the column to its left; `before` is the half to the left of `half`. @inline */
function fromLeft(before: v128, half: v128): v128 {
  return v128.shuffle<u16>(before, half, 7, 8, 9, 10, 11, 12, 13, 14);
}

/** @inline */
function fromRight(half: v128, after: v128): v128 {
  return v128.shuffle<u16>(half, after, 1, 2, 3, 4, 5, 6, 7, 8);
}

/** A column of tiles fallen by one row, with the first tile of `above` on top. @inline */
export function fallOne(tiles: v128, above: v128): v128 {
  return i8x16.shuffle(tiles, above, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

/** The rows in which two columns of tiles agree. @inline */
export function equalLanes(first: v128, second: v128): u64 {
  return <u64>(<u32>i8x16.bitmask(i8x16.eq(first, second)));
}

const LANE_NUMBERS: usize = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 16);

/** A column whose bytes count up from this one. @inline */
export function risingFrom(first: i32): v128 {
  return i8x16.add(i8x16.splat(<i8>first), v128.load(LANE_NUMBERS));
}

/** The lanes of a half from `first` to `last`, all set. @inline */
function columnRange(first: i32, last: i32): v128 {
  const lanes = i16x8.extend_low_i8x16_u(v128.load(LANE_NUMBERS));
  return v128.andnot(i16x8.ge_s(lanes, i16x8.splat(<i16>first)), i16x8.gt_s(lanes, i16x8.splat(<i16>last)));
}

/** A column with the tiles of `lower` below a row, and those of `upper` from there on. @inline */
export function spliceAt(lower: v128, upper: v128, row: i32): v128 {
  return v128.bitselect(lower, upper, i8x16.gt_s(i8x16.splat(<i8>row), v128.load(LANE_NUMBERS)));
}

/** Takes rows out of a column, and tops it up from `waiting`. @inline */
export function removeRows(tiles: v128, waiting: v128, removed: u64): v128 {
  const rows = v128.load(LANE_NUMBERS);
  let sources = rows;
  let runStarts = removed & ~(removed << 1);
  do {
    const first = <i32>ctz(runStarts);
    const length = <i32>ctz(~(removed >> first));
    const falls = i8x16.ge_s(sources, i8x16.splat(<i8>first));
    sources = i8x16.add(sources, v128.and(falls, i8x16.splat(<i8>length)));
    runStarts &= runStarts - 1;
  } while (runStarts !== 0);
  // A swizzle gives zero for a lane outside 0 to 15, so each row comes from exactly one of the two.
  return v128.or(i8x16.swizzle(tiles, sources), i8x16.swizzle(waiting, i8x16.sub(sources, i8x16.splat(16))));
}

/** One step down the edges, and all the way up them: a carry runs through a row of set bits. @inline */
function spreadVertically(cells: v128, up: v128): v128 {
  const upward = v128.xor(i16x8.add(v128.and(cells, up), up), up);
  return v128.or(v128.or(cells, upward), v128.and(i16x8.shr_u(cells, 1), up));
}

/** Stores at `out` every cell that edges join to a seed. @inline */
function flood(seedsLow: v128, seedsHigh: v128, up: usize, right: usize, out: usize): void {
  const upLow = lowHalf(up);
  const upHigh = highHalf(up);
  const rightLow = lowHalf(right);
  const rightHigh = highHalf(right);
  let low = seedsLow;
  let high = seedsHigh;
  do {
    low = spreadVertically(low, upLow);
    high = spreadVertically(high, upHigh);
    const leavingLow = v128.and(low, rightLow);
    const leavingHigh = v128.and(high, rightHigh);
    low = v128.or(v128.or(low, fromLeft(zeros(), leavingLow)), v128.and(fromRight(low, high), rightLow));
    high = v128.or(v128.or(high, fromLeft(leavingLow, leavingHigh)), v128.and(fromRight(high, zeros()), rightHigh));
  } while (v128.any_true(v128.or(cutEdges(low, high, upLow, rightLow), cutEdges(high, zeros(), upHigh, rightHigh))));
  storeSet(out, low, high);
}

/** The edges of a half that have one end in the set and one outside. Asking this spares a flood one idle step. @inline */
function cutEdges(half: v128, after: v128, up: v128, right: v128): v128 {
  const upward = v128.and(v128.xor(half, i16x8.shr_u(half, 1)), up);
  return v128.or(upward, v128.and(v128.xor(half, fromRight(half, after)), right));
}

/** One bit for each column that has a cell. @inline */
function occupiedColumns(low: v128, high: v128): u64 {
  return <u64>(i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(low, zeros()), i16x8.eq(high, zeros()))) ^ 0xffff);
}

/** One bit for each row that has a cell. @inline */
function occupiedRows(low: v128, high: v128): u64 {
  const eight = v128.or(low, high);
  const four = <u64>(i64x2.extract_lane(eight, 0) | i64x2.extract_lane(eight, 1));
  const two = four | (four >> 32);
  return (two | (two >> 16)) & 0xffff;
}

/** @inline */
export function countCells(set: usize): i32 {
  return <i32>(
    (popcnt(load<u64>(set)) + popcnt(load<u64>(set, 8)) + popcnt(load<u64>(set, 16)) + popcnt(load<u64>(set, 24)))
  );
}

/** The lowest cell of the first column that has one. The set must not be empty. @inline */
export function firstCell(set: usize): i32 {
  const col = <i32>ctz(occupiedColumns(lowHalf(set), highHalf(set)));
  return cellAt(col, ctz(<i32>load<u16>(set + <usize>col * 2)));
}

/** Reading a set from here at the right offset gives the bottom cell of any one column. */
const ONE_COLUMN: usize = memory.data(64, 16);
store<u16>(ONE_COLUMN, 1, 32);

/** Stores at `out` the group that holds a cell. @inline */
export function floodFromCell(cell: i32, up: usize, right: usize, out: usize): void {
  const bottom = ONE_COLUMN + 32 - <usize>colOf(cell) * 2;
  flood(i16x8.shl(lowHalf(bottom), rowOf(cell)), i16x8.shl(highHalf(bottom), rowOf(cell)), up, right, out);
}

/** Like `floodFromCell` of a set's first cell, but the seed is picked in the vectors, which is ready sooner. @inline */
export function floodFromFirst(set: usize, up: usize, right: usize, out: usize): void {
  const bottom = ONE_COLUMN + 32 - <usize>ctz(occupiedColumns(lowHalf(set), highHalf(set))) * 2;
  flood(lowestIn(lowHalf(set), lowHalf(bottom)), lowestIn(highHalf(set), highHalf(bottom)), up, right, out);
}

/** The lowest cell of each column whose lane of `chosen` is 1. @inline */
function lowestIn(half: v128, chosen: v128): v128 {
  return v128.and(v128.and(half, i16x8.neg(half)), i16x8.neg(chosen));
}

/** Stores at `out` every group that holds one of `seeds`. @inline */
export function floodFromSet(seeds: usize, up: usize, right: usize, out: usize): void {
  flood(lowHalf(seeds), highHalf(seeds), up, right, out);
}

/** Fills in a group's header from its cells. @inline */
export function measure(group: Group): void {
  const low = lowHalf(group.body);
  const high = highHalf(group.body);
  const columns = occupiedColumns(low, high);
  const height = span(occupiedRows(low, high));
  group.describe(countCells(group.body), <i32>ctz(columns), 63 - <i32>clz(columns), height);
}

/** The distance from a set's first column to its last, both counted. @inline */
export function columnSpan(set: usize): i32 {
  return span(occupiedColumns(lowHalf(set), highHalf(set)));
}

/** The rows in which two sets share a cell. @inline */
export function sharedRows(first: usize, second: usize): u64 {
  return occupiedRows(v128.and(lowHalf(first), lowHalf(second)), v128.and(highHalf(first), highHalf(second)));
}

/** The first column in which two sets share a cell of this row. @inline */
export function sharedColumn(first: usize, second: usize, row: i32): i32 {
  const inRow = i16x8.splat(<i16>bit(row));
  const low = v128.and(v128.and(lowHalf(first), lowHalf(second)), inRow);
  return <i32>ctz(occupiedColumns(low, v128.and(v128.and(highHalf(first), highHalf(second)), inRow)));
}

/** Multiplying shifts each lane by an amount of its own. After three steps, lane k has the runs longer than k. */
const RUN_STEPS: usize = memory.data<u16>(
  [1, 2, 2, 2, 2, 2, 2, 2, 1, 1, 2, 4, 4, 4, 4, 4, 1, 1, 1, 1, 2, 4, 8, 16],
  16,
);

/** The longest run of set bits, or more if that is over seven. A loop here would mostly be mispredicted. @inline */
export function runBound(mask: u64): i32 {
  let runs = i16x8.splat(<i16>mask);
  runs = v128.and(runs, i16x8.mul(runs, v128.load(RUN_STEPS)));
  runs = v128.and(runs, i16x8.mul(runs, v128.load(RUN_STEPS, 16)));
  runs = v128.and(runs, i16x8.mul(runs, v128.load(RUN_STEPS, 32)));
  const length = 8 - (popcnt(i8x16.bitmask(i16x8.eq(runs, zeros()))) >> 1);
  return select<i32>(<i32>popcnt(mask), length, length === 8);
}
