// The generator of src/core/random.ts, draw for draw, so that both engines play the same games.

let counter: u32 = 0;

export function seedDice(seed: u32): void {
  counter = mix(seed);
}

/** A whole number from 0 to `bound - 1`. @inline */
export function roll(bound: i32): i32 {
  counter += 0x6d2b79f5;
  return <i32>((<u64>mix(counter) * <u64>bound) >> 32);
}

/** @inline */
function mix(value: u32): u32 {
  const once = (value ^ (value >> 16)) * 0x85ebca6b;
  const twice = (once ^ (once >> 13)) * 0xc2b2ae35;
  return twice ^ (twice >> 16);
}
