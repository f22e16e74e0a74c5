export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

/** Of a 16-bit mask. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const nibbles = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const bytes = (nibbles + (nibbles >> 4)) & 0x0f0f;
  return (bytes + (bytes >> 8)) & 0x1f;
}

/** 1 where two colour codes are equal, with no branch. */
export function equalBit(first: number, second: number): number {
  return ((first ^ second) - 1) >>> 31;
}
