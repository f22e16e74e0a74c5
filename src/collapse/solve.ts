import { solveProblem, startClock } from "../search/solve.js";
import { checkCollapseOptions } from "./options.js";
import { CollapseProblem } from "./problem.js";
import type { CollapseInput, CollapsePuzzle } from "./puzzle.js";
import { startOf } from "./start.js";
import { readCollapsePuzzle } from "./text.js";
import type { CollapseOptions, CollapseResult } from "./types.js";
import { kernel } from "./wasm.js";

/** The best line found for a collapse puzzle, and whether it is proven. With no limit given, it takes about a second. */
export function solveCollapse(input: CollapseInput, options?: CollapseOptions): CollapseResult {
  const settings = checkCollapseOptions(options);
  const startedAt = startClock(settings);
  return solveProblem(poseCollapse(readCollapsePuzzle(input), settings), startedAt) as CollapseResult;
}

/** Picks the engine and checks every limit. */
export function poseCollapse(puzzle: CollapsePuzzle, options: CollapseOptions): CollapseProblem {
  return new CollapseProblem(startOf(puzzle, options), options, kernel.chooseEngine(options.engine));
}
