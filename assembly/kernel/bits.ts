// Sets of cells, as one mask a column with the bottom row lowest. `Bits` is u16 or u64.

/** @inline */
export function maskAt<Bits>(set: usize, col: i32): u64 {
  return <u64>load<Bits>(set + <usize>col * sizeof<Bits>());
}

/** @inline */
export function setMask<Bits>(set: usize, col: i32, mask: u64): void {
  store<Bits>(set + <usize>col * sizeof<Bits>(), <Bits>mask);
}

/** @inline */
export function bit(index: i32): u64 {
  return (<u64>1) << index;
}

/** @inline */
export function lowestBit(mask: u64): i32 {
  return <i32>ctz(mask);
}

/** @inline */
export function highestBit(mask: u64): i32 {
  return 63 - <i32>clz(mask);
}

/** The highest bit of a mask that is not zero, and all below it. @inline */
export function upToHighest(mask: u64): u64 {
  return ~(<u64>0) >> clz(mask);
}

/** The lowest bit of a mask, and all above it. @inline */
export function fromLowest(mask: u64): u64 {
  return mask | (0 - mask);
}

/** The bits from `first` to `last`. */
export function rangeOfBits(first: i32, last: i32): u64 {
  return ((<u64>2) << last) - bit(first);
}

/** The distance from the lowest bit to the highest, both counted. @inline */
export function span(mask: u64): i32 {
  return 64 - <i32>clz(mask) - <i32>ctz(mask);
}

/** @inline */
export function longestRun(mask: u64): i32 {
  let length = 0;
  for (let rest = mask; rest !== 0; rest &= rest >> 1) length++;
  return length;
}

/** The mask must not be zero. @inline */
export function middleOfLongestRun(mask: u64): i32 {
  let starts = mask;
  let length = 1;
  for (; (starts & (starts >> 1)) !== 0; starts &= starts >> 1) length++;
  return lowestBit(starts) + (length >> 1);
}

/** A bijection in which every input bit reaches every output bit. @inline */
export function scramble(value: u64): u64 {
  const odd = ((<u64>0xd6e8feb8) << 32) | 0x6659fd93;
  let mixed = (value ^ (value >> 32)) * odd;
  mixed = (mixed ^ (mixed >> 32)) * odd;
  return mixed ^ (mixed >> 32);
}
