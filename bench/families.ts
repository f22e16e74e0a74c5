// Seeded boards. Each family says what it favours.

import { makeGrid, type Random } from "../src/core/random.js";

/** Rows of colours from 1 up, top first. */
export type Family = (height: number, width: number, random: Random) => number[][];

/** Few colours make few, large groups; many make many moves, and bounds bite. */
export function uniform(colors: number): Family {
  return (height, width, random) => makeGrid(height, width, () => 1 + random(colors));
}

/** The most moves, and the longest text. */
export const distinct: Family = (height, width) =>
  makeGrid(height, width, (row, col) => 999_000_000 + row * width + col);

/** The worst case for pruning: every tile is a move, and every move makes many edges. */
export const checkerboard: Family = (height, width, random) =>
  makeGrid(height, width, (row, col) => (random(40) === 0 ? 3 : 1 + ((row + col) % 2)));

/** Like a designed level: each cell takes the colour of one of the coarse blocks around it. */
export const patches: Family = (height, width, random) => {
  const blocks = uniform(6)(height, width, random);
  return makeGrid(
    height,
    width,
    (row, col) => blocks[Math.floor((row + random(2)) / 3)][Math.floor((col + random(2)) / 3)],
  );
};

/** The longest chain: rows mirrored about the middle, so that each round clears one pair. */
export const mirrored: Family = (height, width) =>
  makeGrid(height, width, (row) => 1 + (Math.min(row, height - 1 - row) % 2));
