// Deals the waiting tiles anew, in the source.

import { roll } from "../../../kernel/dice";
import { reserve } from "../../../kernel/memory";
import { sourceColumn, visibleRows, width } from "../../../kernel/source";
import { spendWork } from "../../../search/slice";
import { firstTally } from "../position";
import { tileCount } from "../puzzle";

/** For each waiting tile, by column and then upwards: its address, and the tile that the level has there. */
let places: usize = 0;
let tiles: usize = 0;
let count: i32 = 0;
/** The colours of a refill, as bytes. */
const SUPPLY: usize = memory.data(128);
let supplyCount: i32 = 0;

/** Makes this a colour that new deals draw from. */
export function addSupply(color: i32, spareTiles: i32): void {
  store<u8>(SUPPLY + supplyCount++, color);
  firstTally.addTiles(color, spareTiles);
}

export function noteWaitingTiles(): void {
  places = reserve(tileCount * 4);
  tiles = reserve(tileCount);
  count = 0;
  supplyCount = 0;
  for (let col = 0; col < width; col++) {
    for (let at = sourceColumn(col) + visibleRows; load<u8>(at) !== 0; at++) {
      store<usize>(places + count * 4, at);
      store<u8>(tiles + count++, load<u8>(at));
    }
  }
}

/**
 * A refill's tiles are drawn anew. Otherwise each tile takes a place among those dealt so far, and sends what was there to
 * the end. No earlier deal has a part in it.
 */
export function shuffleWaitingTiles(): void {
  for (let index = 0; index < count && supplyCount > 0; index++)
    store<u8>(load<usize>(places + index * 4), load<u8>(SUPPLY + roll(supplyCount)));
  for (let index = 0; index < count && supplyCount === 0; index++) {
    const drawn = load<usize>(places + roll(index + 1) * 4);
    store<u8>(load<usize>(places + index * 4), load<u8>(drawn));
    store<u8>(drawn, load<u8>(tiles + index));
  }
  spendWork(count >> 4);
}
