// Keeps a beam from filling with near-copies of one line. A game gives each child three keys, such as its count of tiles.
// For each key, a child loses rank by the logarithm of how many better children have the same.
//
// That is known only once a turn's children are all in, so they wait on a shortlist, and are then dealt out best first.

import { reserve } from "../kernel/memory";
import { Candidate, LOWEST_RANK, rankOf } from "./candidates";
import { spendWork } from "./slice";

/** The shortlist has room for this many children for each place. When it is full, it drops the worse half. */
const SHORTLIST_EACH: i32 = 32;
/** A candidate, and its three keys. */
const ENTRY_BYTES: usize = 16;
const KEY_BITS: i32 = 21;
/** For each place: two lists, and up to two counters for each entry. */
export const VARIETY_BYTES_EACH: i32 = SHORTLIST_EACH * (2 * <i32>ENTRY_BYTES + 4);

const MOST_DIGIT_BITS: i32 = 11;
const DIGIT_STARTS: usize = memory.data(4 << MOST_DIGIT_BITS, 4);

/** What each key costs a child when the better ones that share it double. */
let firstCost: f32 = 0;
let secondCost: f32 = 0;
let thirdCost: f32 = 0;
export let isVaried: bool = false;
/** A child needs a higher rank than this to be listed. */
export let shortlistBar: i32 = 0;

let entries: usize = 0;
let spare: usize = 0;
let capacity: i32 = 0;
let count: i32 = 0;
let highest: i32 = 0;
let lowest: i32 = 0;
/** How many have been dealt out. */
let dealt: i32 = 0;
/** How many of those have each key, as a u16. Keys that clash in this table count as one. */
let counters: usize = 0;
let counterMask: u32 = 0;

/** Call before each pass. With no costs, a pass keeps the best children, however alike they are. */
export function setVariety(first: f32, second: f32, third: f32): void {
  firstCost = first;
  secondCost = second;
  thirdCost = third;
  isVaried = first + second + third > 0;
}

export function reserveShortlist(places: i32): void {
  const most = isVaried ? places * SHORTLIST_EACH : 0;
  entries = reserve(<usize>most * ENTRY_BYTES);
  spare = reserve(<usize>most * ENTRY_BYTES);
  counterMask = (1 << min(KEY_BITS, 32 - clz(most | 255))) - 1;
  counters = reserve((counterMask + 1) * 2);
  emptyShortlist(places);
}

export function emptyShortlist(places: i32): void {
  capacity = places * SHORTLIST_EACH;
  count = 0;
  dealt = 0;
  shortlistBar = LOWEST_RANK;
  highest = LOWEST_RANK;
  lowest = i32.MAX_VALUE;
}

/** Each key is a hash. @inline */
export function keysOf(first: u64, second: u64, third: u64): u64 {
  return (first >> 43) | ((second >> 43) << KEY_BITS) | ((third >> 43) << (2 * KEY_BITS));
}

export function shortlist(candidate: Candidate, keys: u64): void {
  const entry = entries + <usize>count * ENTRY_BYTES;
  store<Candidate>(entry, candidate);
  store<u64>(entry, keys, 8);
  highest = max(highest, rankOf(candidate));
  lowest = min(lowest, rankOf(candidate));
  if (++count < capacity) return;
  sortShortlist();
  count >>= 1;
  shortlistBar = rankOf(load<Candidate>(entries + <usize>(count - 1) * ENTRY_BYTES));
  lowest = shortlistBar;
}

export function hasShortlisted(): bool {
  return dealt < count;
}

/** The best child that is left, with its rank lowered. If it was no higher than `bar`, the rest are dropped. @inline */
export function dealShortlisted(bar: i32): Candidate {
  if (dealt === 0) {
    sortShortlist();
    memory.fill(counters, 0, (counterMask + 1) * 2);
  }
  const entry = entries + <usize>dealt * ENTRY_BYTES;
  dealt++;
  const candidate = load<Candidate>(entry);
  const keys = load<u64>(entry, 8);
  if (rankOf(candidate) <= bar) count = dealt;
  const loss =
    firstCost * countKey(<u32>keys) +
    secondCost * countKey(<u32>(keys >> KEY_BITS)) +
    thirdCost * countKey(<u32>(keys >> (2 * KEY_BITS)));
  return candidate - ((<i64>loss) << 32);
}

/** About the base-two logarithm of how often a key has now come. A float's bits give that at once. @inline */
function countKey(key: u32): f32 {
  const counter = counters + <usize>(key & counterMask) * 2;
  const times = min(<i32>load<u16>(counter) + 1, 0xffff);
  store<u16>(counter, times);
  return <f32>(reinterpret<i32>(<f32>times) - reinterpret<i32>(<f32>1)) * <f32>(1.0 / 0x800000);
}

/** A radix sort by the distance from the highest rank, in as few passes as the range and the count allow. */
function sortShortlist(): void {
  const rangeBits = 32 - clz(highest - lowest);
  const mostBits = min(MOST_DIGIT_BITS, 33 - clz(count | 15));
  const passes = (rangeBits + mostBits - 1) / mostBits;
  for (let pass = 0; pass < passes; pass++) {
    const bits = (rangeBits + passes - 1) / passes;
    sortByDigit(pass * bits, (1 << bits) - 1);
  }
}

function sortByDigit(shift: i32, mask: i32): void {
  const from = entries;
  const to = spare;
  const top = highest;
  const end = from + <usize>count * ENTRY_BYTES;
  memory.fill(DIGIT_STARTS, 0, 4 * (mask + 1));
  for (let entry = from; entry < end; entry += ENTRY_BYTES) {
    const slot = DIGIT_STARTS + 4 * (((top - load<i32>(entry, 4)) >>> shift) & mask);
    store<usize>(slot, load<usize>(slot) + ENTRY_BYTES);
  }
  for (let digit = 0, start = to; digit <= mask; digit++) {
    const bytes = load<usize>(DIGIT_STARTS + 4 * digit);
    store<usize>(DIGIT_STARTS + 4 * digit, start);
    start += bytes;
  }
  for (let entry = from; entry < end; entry += ENTRY_BYTES) {
    const slot = DIGIT_STARTS + 4 * (((top - load<i32>(entry, 4)) >>> shift) & mask);
    v128.store(load<usize>(slot), v128.load(entry));
    store<usize>(slot, load<usize>(slot) + ENTRY_BYTES);
  }
  entries = to;
  spare = from;
  spendWork(1 + (count >> 4));
}
