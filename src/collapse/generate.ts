import { checkInteger, checkOptionNames } from "../core/arguments.js";
import { checkSeed, checkSides, type GenerateOptions, makeGrid } from "../core/random.js";
import { type CollapsePuzzle, MAX_COLLAPSE_SIDE } from "./puzzle.js";
import { MAX_COLLAPSE_COLORS, USUAL_BOARDS } from "./rules.js";

/** A board of tiles drawn evenly from the colours 1 to `colors`: 15 × 15 with five, by default. */
export function generateCollapse(options?: GenerateOptions): CollapsePuzzle {
  const usual = USUAL_BOARDS.samegame;
  const { size = usual.size, colors = usual.colors, seed } = checkOptionNames(options, ["size", "colors", "seed"]);
  const [height, width] = checkSides(size, MAX_COLLAPSE_SIDE);
  const colorCount = checkInteger("colors", colors, 1, MAX_COLLAPSE_COLORS);
  const random = checkSeed(seed);
  return { visibleRows: height, rows: makeGrid(height, width, () => 1 + random(colorCount)) };
}
