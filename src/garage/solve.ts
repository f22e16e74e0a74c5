import { solveProblem, startClock } from "../search/solve.js";
import { checkColorCount } from "./colors.js";
import { checkGarageOptions, turnsOf } from "./options.js";
import { GarageProblem } from "./problem.js";
import { checkSearchSize, measureSearch } from "./size.js";
import { readPuzzle } from "./text.js";
import type { GarageInput, GarageOptions, GarageResult } from "./types.js";
import { kernel } from "./wasm.js";

/** The best score of a Garage puzzle, and the moves that make it. */
export function solveGarage(input: GarageInput, options?: GarageOptions): GarageResult {
  const settings = checkGarageOptions(options);
  const startedAt = startClock(settings);
  return solveProblem(poseGarage(input, settings), startedAt) as GarageResult;
}

/** Reads the puzzle, picks the engine and checks every limit. */
export function poseGarage(input: unknown, options: GarageOptions): GarageProblem {
  const puzzle = readPuzzle(input);
  const size = measureSearch(puzzle, turnsOf(options, puzzle));
  const engine = kernel.chooseEngine(options.engine);
  if (options.timeLimitMs === undefined && options.maxPositions === undefined) {
    checkSearchSize(size, options.verify ? "reference" : engine);
  }
  // The wasm engine finds this out as it reads the puzzle.
  if (engine === "reference") checkColorCount(puzzle, size.moves);
  return new GarageProblem(puzzle, options, engine);
}
