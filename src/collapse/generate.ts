import { checkInteger, checkOptionNames } from "../core/arguments.js";
import { checkSeed, checkSides, type GenerateOptions, makeGrid } from "../core/random.js";
import { type CollapsePuzzle, MAX_COLLAPSE_SIDE } from "./puzzle.js";
import { type CollapseRules, DEFAULT_PRESET, MAX_COLLAPSE_COLORS, type PresetName } from "./rules.js";

/** The board on which each preset is usually played. */
export const USUAL_BOARDS: Record<PresetName, Required<Omit<GenerateOptions, "seed">>> = {
  samegame: { size: [15, 15], colors: 5 },
  former: { size: [9, 7], colors: 4 },
  clickomania: { size: [20, 10], colors: 5 },
};

export function usualBoardOf(rules: PresetName | CollapseRules | undefined): (typeof USUAL_BOARDS)[PresetName] {
  return USUAL_BOARDS[typeof rules === "string" ? rules : DEFAULT_PRESET];
}

/** A board of tiles drawn evenly from the colours 1 to `colors`: 15 × 15 with five, by default. */
export function generateCollapse(options?: GenerateOptions): CollapsePuzzle {
  const usual = USUAL_BOARDS.samegame;
  const { size = usual.size, colors = usual.colors, seed } = checkOptionNames(options, ["size", "colors", "seed"]);
  const [height, width] = checkSides(size, MAX_COLLAPSE_SIDE);
  const colorCount = checkInteger("colors", colors, 1, MAX_COLLAPSE_COLORS);
  const random = checkSeed(seed);
  return { visibleRows: height, rows: makeGrid(height, width, () => 1 + random(colorCount)) };
}
