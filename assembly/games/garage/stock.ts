// The ColorStock rule. Gravity moves a column's tiles but keeps their order, so whatever two moves do within some columns,
// the last group can be built only from the groups of its colour that are in or beside those columns now:
//
//     . . | a . | . .     Moves in the two middle columns could join these a's. They have 7 tiles and span 5 columns.
//     a a | . . | a .     They have 2 edges upward, and a removed stack may add one, so with one such move the group is
//     . . | . a | a .     at most 4 rows tall.
//     . . | . a | . .
//
// A vector has a lane for each colour. Those that share a lane count as one, which only raises the bound.

import { lowestBit } from "../../kernel/bits";
import { Group } from "../../kernel/group";
import { reserve } from "../../kernel/memory";
import { visibleRows, width } from "../../kernel/source";
import { spendWork } from "../../search/slice";
import { GarageBoard } from "./any-board";
import { Ply } from "./ply";

/** The edges among this many of a column's waiting tiles are counted. */
const WAITING_COUNTED: i32 = 4;

// A column has these vectors. The sums are over the groups that begin in it or before, and over those that end before it.
const TILES_BEGUN: usize = 0;
const TILES_ENDED: usize = 16;
/** A group's rises are its edges upward, or more. */
const RISES_BEGUN: usize = 32;
const RISES_ENDED: usize = 48;
/** Of the waiting tiles in the columns before it. */
const RISES_WAITING: usize = 64;
/** How far the groups that have a tile in it reach to either side, itself included. */
const LEFT_REACH: usize = 80;
const RIGHT_REACH: usize = 96;
const COLUMN_BYTES: usize = 128;

const SINGLE: usize = memory.data(16, 16);

/** Column 0, with one more beyond each end of the board. */
let columns: usize = 0;
/** No group of the position scores more. Above any score while no stock has been taken. */
let upperBound: i32 = 0;

export function reserveStock(): void {
  columns = reserve(<usize>(width + 2) * COLUMN_BYTES) + COLUMN_BYTES;
}

export function forgetStock(): void {
  upperBound = i32.MAX_VALUE;
}

/** Of a position with three turns left, whose upper bound is known. The next ply's list is used as room. */
export function takeStock<B extends GarageBoard>(board: B, ply: Ply): void {
  const groups = ply.plus(1);
  upperBound = ply.upperBound;
  memory.fill(columnAt(-1), 0, <usize>(width + 2) * COLUMN_BYTES);
  groups.clear();
  board.clearSet(groups.sleepSet);
  board.listGroups(groups, 0, width - 1, groups.sleepSet);
  spendWork(groups.count + width);
  for (let index = 0; index < groups.count; index++) {
    const group = groups.move(index);
    addGroup(board.colorAt(group.anchor), group.left, group.right, group.size);
  }
  for (let col = 0; col < width; col++) {
    for (let rest = board.singles(col, groups.sleepSet); rest !== 0; rest &= rest - 1) {
      addGroup(load<u8>(board.tiles(col) + lowestBit(rest)), col, col, 1);
    }
    // Waiting tiles bring their edges upward with them, and the first may have one from the top visible tile.
    let below = load<u8>(board.tiles(col) + visibleRows - 1);
    for (let row = visibleRows; row < visibleRows + WAITING_COUNTED; row++) {
      const tile = load<u8>(board.cursor(col) + row);
      add(laneOf(col + 1, tile) + RISES_WAITING, i32(tile === below && tile !== 0));
      below = tile;
    }
  }
  for (let at = columns; at <= columnAt(width); at += COLUMN_BYTES) {
    for (let sum = at; sum <= at + RISES_WAITING; sum += 16) {
      v128.store(sum, i16x8.add(v128.load(sum), v128.load(sum - COLUMN_BYTES)));
    }
  }
}

/** Stands for any single tile of a column, until the next call. @inline */
export function singleIn(col: i32): Group {
  const single = changetype<Group>(SINGLE);
  single.describe(1, col, col, 1);
  return single;
}

/** Whether, after these two moves from the position in stock, no group can score more than `toBeat`. */
export function isOutOfStock(first: Group, second: Group, toBeat: i32): bool {
  if (upperBound > toBeat) return false;
  const left = min(<i32>first.left, <i32>second.left);
  const right = max(<i32>first.right, <i32>second.right);
  const span = right - left + 1;
  const removed = <i32>first.size + <i32>second.size;
  const heights = <i32>first.height + <i32>second.height;
  // Each stack that goes may leave one new edge upward, and so may each tile that falls in uncounted.
  const newRises = removed - heights + 2 + min(removed, max(0, heights - WAITING_COUNTED) * span);

  const before = columnAt(left - 1);
  const after = columnAt(right + 1);
  const tiles = i16x8.add(difference(after + TILES_BEGUN, before + TILES_ENDED), i16x8.splat(<i16>removed));
  const waiting = difference(after + RISES_WAITING, columnAt(left) + RISES_WAITING);
  const rises = i16x8.add(difference(after + RISES_BEGUN, before + RISES_ENDED), waiting);
  const rows = i16x8.min_s(i16x8.add(rises, i16x8.splat(<i16>(newRises + 1))), i16x8.splat(<i16>visibleRows));
  const reach = i16x8.add(v128.load(before, LEFT_REACH), v128.load(after, RIGHT_REACH));
  const area = i16x8.mul(rows, i16x8.add(reach, i16x8.splat(<i16>span)));
  const most = i16x8.add(area, i16x8.min_s(tiles, area));
  return !v128.any_true(i16x8.gt_s(most, i16x8.splat(<i16>min(toBeat, 0x7fff))));
}

function addGroup(color: i32, left: i32, right: i32, size: i32): void {
  // It has a stack in each of its columns.
  const rises = size - (right - left + 1);
  add(laneOf(left, color) + TILES_BEGUN, size);
  add(laneOf(left, color) + RISES_BEGUN, rises);
  add(laneOf(right + 1, color) + TILES_ENDED, size);
  add(laneOf(right + 1, color) + RISES_ENDED, rises);
  for (let col = left; col <= right; col++) {
    const lane = laneOf(col, color);
    store<i16>(lane, max(<i32>load<i16>(lane, LEFT_REACH), col - left + 1), LEFT_REACH);
    store<i16>(lane, max(<i32>load<i16>(lane, RIGHT_REACH), right - col + 1), RIGHT_REACH);
  }
}

/** @inline */
function columnAt(col: i32): usize {
  return columns + <usize>col * COLUMN_BYTES;
}

/** @inline */
function laneOf(col: i32, color: i32): usize {
  return columnAt(col) + <usize>(color & 7) * 2;
}

/** @inline */
function add(lane: usize, amount: i32): void {
  store<i16>(lane, load<i16>(lane) + amount);
}

/** @inline */
function difference(first: usize, second: usize): v128 {
  return i16x8.sub(v128.load(first), v128.load(second));
}
