import { badArgument, checkInteger } from "./arguments.js";
import { createRandom, type Random, randomSeed } from "./random.js";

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
