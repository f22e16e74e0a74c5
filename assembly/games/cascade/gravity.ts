import { WORD_ROWS } from "./columns";

/** For each set of removed cells among eight, the lanes of the others, packed low. */
const PACKINGS: usize = memory.data(256 * 8, 8);
for (let removed = 0; removed < 256; removed++) {
  let at = PACKINGS + <usize>removed * 8;
  for (let kept = ~removed & 0xff; kept !== 0; kept &= kept - 1) store<u8>(at++, ctz(kept));
}

/**
 * Drops the tiles of a column over the marked cells, one bit a cell, and clears the marks unless another plane
 * needs them. There is none below `firstRow`, which starts a word. Returns how many cells were marked.
 * @inline
 */
export function dropTiles(tiles: usize, top: i32, marks: usize, firstRow: i32, keepsMarks: bool): i32 {
  let from = tiles + <usize>firstRow;
  let to = from;
  const end = tiles + <usize>top;
  for (let mark = marks + <usize>(firstRow >> 3); from < end; mark += 4, from += WORD_ROWS) {
    const removed = load<u32>(mark);
    if (removed === 0) {
      const upper = v128.load(from, 16);
      v128.store(to, v128.load(from));
      v128.store(to, upper, 16);
      to += WORD_ROWS;
      continue;
    }
    if (!keepsMarks) store<u32>(mark, 0);
    to = packEight(from, to, removed & 0xff);
    to = packEight(from + 8, to, (removed >> 8) & 0xff);
    to = packEight(from + 16, to, (removed >> 16) & 0xff);
    to = packEight(from + 24, to, removed >> 24);
  }
  return <i32>(from - to);
}

/** @inline */
function packEight(from: usize, to: usize, removed: u32): usize {
  const packed = i8x16.swizzle(v128.load64_zero(from), v128.load64_zero(PACKINGS + <usize>removed * 8));
  v128.store64_lane(to, packed, 0);
  return to + 8 - popcnt(removed);
}
