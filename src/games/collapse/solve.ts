import { solveProblem, startClock } from "../../search/solve.js";
import { checkCollapseOptions } from "./options.js";
import { CollapseProblem } from "./problem.js";
import type { CollapseInput } from "./puzzle.js";
import { startOf } from "./start.js";
import { readCollapsePuzzle } from "./text.js";
import type { CollapseOptions, CollapseResult } from "./types.js";
import { kernel } from "./wasm.js";

/** The best line found for a collapse puzzle, and whether it is proven. With no limit given, it takes about a second. */
export function solveCollapse(input: CollapseInput, options?: CollapseOptions): CollapseResult {
  const settings = checkCollapseOptions(options);
  return solveChecked(input, settings, startClock(settings));
}

export function solveChecked(input: unknown, options: CollapseOptions, startedAt: number): CollapseResult {
  return solveProblem(poseCollapse(input, options), startedAt) as CollapseResult;
}

/** Reads the puzzle, picks the engine and checks every limit. */
export function poseCollapse(input: unknown, options: CollapseOptions): CollapseProblem {
  return new CollapseProblem(startOf(readCollapsePuzzle(input), options), options, kernel.chooseEngine(options.engine));
}
