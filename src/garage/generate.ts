import { checkInteger, checkOptionNames } from "../core/arguments.js";
import { checkSeed, checkSides, type GenerateOptions, makeGrid } from "../core/random.js";
import { checkTurns, JUDGE_TURNS } from "./options.js";
import { type GaragePuzzle, MAX_GARAGE_SIDE } from "./puzzle.js";

export interface GenerateGarageOptions extends GenerateOptions {
  /** How many moves the waiting rows must be able to feed. 3 by default, which gives the judge's shape. */
  turns?: number;
}

const DEFAULT_COLORS = 4;
const MAX_GARAGE_COLORS = 1e9;

/** A garage of tiles drawn evenly from the colours 1 to `colors`. */
export function generateGarage(options?: GenerateGarageOptions): GaragePuzzle {
  const {
    size = 15,
    colors = DEFAULT_COLORS,
    seed,
    turns,
  } = checkOptionNames(options, ["size", "colors", "seed", "turns"]);
  const [visibleRows, width] = checkSides(size, MAX_GARAGE_SIDE);
  const colorCount = checkInteger("colors", colors, 1, MAX_GARAGE_COLORS);
  const height = visibleRows * Math.max(1, checkTurns(turns) ?? JUDGE_TURNS);
  const random = checkSeed(seed);
  return { visibleRows, rows: makeGrid(height, width, () => 1 + random(colorCount)) };
}
