// Weighs a column between its two neighbours. The positions of a beam have most of their columns in common, so nearly
// every such trio has been weighed before, and is looked up.

import { AnyBoard } from "../../kernel/any-board";
import { scramble } from "../../kernel/bits";
import { reserveZeroed } from "../../kernel/memory";
import { spendWork } from "../../search/slice";
import { setLaneWeight, Term, WEIGHTS_BYTES, weighColumn } from "./features";
import { colorCount } from "./puzzle";

/** A slot has half of a trio's key, and its weight. More slots would not stay in the processor's cache. */
const SLOT_BITS: i32 = 15;
const SLOT_BYTES: usize = 8;

/** A vector has lanes for only so many colours, so they come in strips. Each has its weights, and then three columns. */
const STRIP_BYTES: usize = WEIGHTS_BYTES + 48;
/** The colour of each lane, counted through all the strips. */
const LANE_COLORS: usize = memory.data(128);

let slots: usize = 0;
let strips: usize = 0;
/** It is part of every key, so changing it empties the table without touching it. */
let salt: u64 = 0;

export function reserveColumns<Bits>(): void {
  slots = reserveZeroed(SLOT_BYTES << SLOT_BITS);
  strips = reserveZeroed(STRIP_BYTES * (((<usize>colorCount * sizeof<Bits>()) >> 4) + 1));
  salt = 0;
}

/** Call before the weights change. */
export function forgetColumns(): void {
  salt = scramble(salt + 1);
}

export function placeColor(color: i32, lane: i32): void {
  store<u8>(LANE_COLORS + lane, color);
}

export function weighFeature<Bits>(lane: i32, feature: i32, weight: i32): void {
  const strip = stripOf<Bits>(lane);
  // Only the first strip has the kept colour in its first lane.
  const isSeen = feature !== Term.Wedged || strip === strips;
  setLaneWeight<Bits>(strip, feature, offsetOf<Bits>(lane), isSeen ? weight : 0);
}

/** The key of a trio, from the hashes of its columns. It is zero for three empty ones. @inline */
export function keyOf(before: u64, here: u64, next: u64): u64 {
  return before ^ rotl(here, 21) ^ rotl(next, 42);
}

/**
 * The weighted features of the middle column. The last three arguments are the addresses of the columns' tiles. @inline
 */
export function weighTrio<B extends AnyBoard, Bits>(board: B, key: u64, before: usize, here: usize, next: usize): i32 {
  const salted = key ^ salt;
  const slot = slots + <usize>(salted >> (64 - SLOT_BITS)) * SLOT_BYTES;
  if (load<u32>(slot) !== <u32>salted) {
    store<u32>(slot, <u32>salted);
    store<i32>(slot, weighAnew<B, Bits>(board, before, here, next), 4);
  }
  return load<i32>(slot, 4);
}

function weighAnew<B extends AnyBoard, Bits>(board: B, before: usize, here: usize, next: usize): i32 {
  spendWork(1 + ((colorCount * <i32>sizeof<Bits>()) >> 2));
  for (let lane = 0; lane < colorCount; lane++) {
    const color = <i32>load<u8>(LANE_COLORS + lane);
    const at = stripOf<Bits>(lane) + offsetOf<Bits>(lane);
    store<Bits>(at, <Bits>board.rowsOfColor(before, color), WEIGHTS_BYTES);
    store<Bits>(at, <Bits>board.rowsOfColor(here, color), WEIGHTS_BYTES + 16);
    store<Bits>(at, <Bits>board.rowsOfColor(next, color), WEIGHTS_BYTES + 32);
  }
  let sums = i32x4.splat(0);
  for (let strip = stripOf<Bits>(colorCount - 1); strip >= strips; strip -= STRIP_BYTES) {
    const lanes = strip + WEIGHTS_BYTES;
    sums = i32x4.add(sums, weighColumn<Bits>(v128.load(lanes), v128.load(lanes, 16), v128.load(lanes, 32), strip));
  }
  const halves = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** @inline */
function stripOf<Bits>(lane: i32): usize {
  return strips + ((<usize>lane * sizeof<Bits>()) >> 4) * STRIP_BYTES;
}

/** Where a lane is in its vector. @inline */
function offsetOf<Bits>(lane: i32): usize {
  return (<usize>lane * sizeof<Bits>()) & 15;
}
