import { createRandom, makeGrid } from "../../../src/core/random.js";
import { type Family, mirrored } from "../../families.js";
import { colored, type Row, sized } from "../../suite.js";

/**
 * One square vanishes a round, until only half a column is left at each side. The height is a multiple of four.
 * Each two neighbouring columns share a stack that is mirrored about its middle, and so clears from the middle outward.
 * Its right half rests on the next stack, and lines up with its left half only once that one has gone:
 *
 *     . a b .
 *     a b c c
 */
export const longCascade: Family = (height, width) => {
  const half = height / 2;
  return makeGrid(height, width, (row, col) => {
    // The last column is upside down, which starts the cascade.
    const isSharedWithLeft = col === width - 1 ? row >= half : row < half;
    const stack = isSharedWithLeft ? col : col + 1;
    const fromEnd = Math.min(row % half, half - 1 - (row % half));
    // Three pairs of colours keep a stack from matching any that it passes.
    return 1 + 2 * (stack % 3) + (fromEnd % 2);
  });
};

export const FRIENDS4_ROWS: readonly Row[] = [
  ...[2, 6].map((size) => colored(2, size)),
  ...[2, 4, 26].map((colors) => colored(colors, 30)),
  sized("longest cascade", mirrored, 30),
];

export const LONG_CASCADE: Row = sized("one square a round", longCascade, 512);

export function letterBoards([, family, size]: Row, seed: number): string[][] {
  const random = createRandom(seed);
  return Array.from({ length: size > 30 ? 1 : 64 }, () =>
    family(size, size, random).map((row) => String.fromCharCode(...row.map((color) => 64 + color))),
  );
}
