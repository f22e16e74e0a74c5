// Seeded random numbers, and the options that every generator of puzzles takes.

import { badArgument, checkInteger } from "./arguments.js";

/** Gives a whole number from 0 to `bound - 1`. */
export type Random = (bound: number) => number;

/**
 * The one seeded generator of the library, the command, the tests and the benchmark: a counter through a 32-bit
 * mixer. Users keep seeds, so its sequence must not change.
 */
export function createRandom(seed: number): Random {
  let counter = mix(mix(Math.floor(seed / 2 ** 32)) ^ seed);
  return (bound) => {
    counter = (counter + 0x6d2b79f5) | 0;
    return Math.floor((mix(counter) / 2 ** 32) * bound);
  };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** Text, such as a date, as a seed of 32 bits. */
export function seedOfText(text: string): number {
  return [...text].reduce((seed, character) => mix(seed + 1 + (character.codePointAt(0) as number)), 0);
}

/** Rows, top first. */
export function makeGrid<Tile>(height: number, width: number, tile: (row: number, col: number) => Tile): Tile[][] {
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => tile(row, col)));
}

export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function pick<Choice>(random: Random, choices: readonly Choice[]): Choice {
  return choices[random(choices.length)];
}

export interface GenerateOptions {
  /** One side of a square, or `[height, width]`. The game's usual size by default. */
  size?: number | readonly [height: number, width: number];
  /** The game's usual number by default. */
  colors?: number;
  /** The same seed gives the same puzzle in every release. Random by default. */
  seed?: number;
}

export function checkSides(size: unknown, limit: number): [height: number, width: number] {
  const sides = Array.isArray(size) ? size : [size, size];
  if (sides.length !== 2) throw badArgument("size", "a number or [height, width]", size);
  return [checkInteger("size", sides[0], 1, limit), checkInteger("size", sides[1], 1, limit)];
}

export function checkSeed(seed: unknown): Random {
  return createRandom(seed === undefined ? randomSeed() : checkInteger("seed", seed, 0));
}
