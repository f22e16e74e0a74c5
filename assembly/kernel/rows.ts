// Arithmetic on matrices of Int8, a whole row at a time. A row's length in bytes is a multiple of 16.

/** Lowers each entry of the row `to` to that of the row `from` plus `cost`, where that is less. Sums saturate. @inline */
export function lowerRow(to: usize, from: usize, cost: i32, bytes: usize): void {
  const costs = i8x16.splat(<i8>min(cost, 127));
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(to + at, i8x16.min_s(v128.load(to + at), i8x16.add_sat_s(v128.load(from + at), costs)));
}

/** `from` has `rows` rows of `columns` entries, and both are multiples of 16. */
export function transpose(to: usize, from: usize, rows: usize, columns: usize): void {
  for (let row: usize = 0; row < rows; row += 16) {
    for (let col: usize = 0; col < columns; col += 16) {
      for (let part: usize = 0; part < 4; part++)
        interleave(HALFWAY + part * 64, 16, from + (row + part) * columns + col, 4 * columns);
      for (let part: usize = 0; part < 4; part++)
        interleave(to + (col + part * 4) * rows + row, rows, HALFWAY + part * 16, 64);
    }
  }
}

const HALFWAY: usize = memory.data(256, 16);

/**
 * Deals four vectors out byte by byte, so that a b c d become a0 b0 c0 d0 a1 b1 … d15. To do so twice over sixteen
 * vectors transposes them. @inline
 */
function interleave(to: usize, toStep: usize, from: usize, fromStep: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + fromStep);
  const c = v128.load(from + 2 * fromStep);
  const d = v128.load(from + 3 * fromStep);
  const lowAC = zipLow(a, c);
  const lowBD = zipLow(b, d);
  const highAC = zipHigh(a, c);
  const highBD = zipHigh(b, d);
  v128.store(to, zipLow(lowAC, lowBD));
  v128.store(to + toStep, zipHigh(lowAC, lowBD));
  v128.store(to + 2 * toStep, zipLow(highAC, highBD));
  v128.store(to + 3 * toStep, zipHigh(highAC, highBD));
}

/** @inline */
function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/** @inline */
function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
