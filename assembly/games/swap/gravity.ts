// Takes rows out of a column with no branch, since the rows that a cascade takes could not be predicted.

import { WALL } from "./rules";

/**
 * For each set of removed rows among the lower eight, the row that each lane then takes its tile from. And for each set among
 * the upper eight, how far each lane's tile falls.
 */
const LOW_SOURCES: usize = memory.data(256 * 16, 16);
const HIGH_DROPS: usize = memory.data(256 * 16, 16);

export function fillGravityTables(): void {
  if (load<u8>(LOW_SOURCES + 1) !== 0) return;
  for (let removed = 0; removed < 256; removed++) {
    for (let lane = 0, low = 0, high = 0; lane < 16; lane++) {
      while (((removed >> low) & 1) !== 0) low++;
      while ((((removed << 8) >> high) & 1) !== 0) high++;
      store<u8>(LOW_SOURCES + removed * 16 + lane, low++);
      store<u8>(HIGH_DROPS + removed * 16 + lane, high++ - lane);
    }
  }
}

/** The column without the `removed` rows, topped up from `waiting`. It must have no wall. @inline */
export function fallen(tiles: v128, waiting: v128, removed: u32): v128 {
  const low = v128.load(LOW_SOURCES + <usize>(removed & 255) * 16);
  const drops = i8x16.swizzle(v128.load(HIGH_DROPS + <usize>(removed >> 8) * 16), i8x16.min_u(low, i8x16.splat(15)));
  const sources = i8x16.add(low, drops);
  // A swizzle gives zero for a lane outside 0 to 15, so each row comes from exactly one of the two.
  return v128.or(i8x16.swizzle(tiles, sources), i8x16.swizzle(waiting, i8x16.sub(sources, i8x16.splat(16))));
}

/** The same in place, where walls hold up what is above them. Returns how many waiting tiles it drew. */
export function fallAmongWalls(column: usize, waiting: usize, removed: u32): i32 {
  let floor = 0;
  for (let row = 0; row < 16; row++) {
    const tile = load<i8>(column + row);
    if (tile === WALL) {
      floor = row + 1;
      continue;
    }
    store<i8>(column + row, 0);
    if (tile !== 0 && ((removed >> row) & 1) === 0) store<i8>(column + floor++, tile);
  }
  for (let row = floor; row < 16; row++) store<i8>(column + row, load<i8>(waiting + row - floor));
  return 16 - floor;
}
