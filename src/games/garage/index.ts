import { boundingBox } from "../../core/columns.js";
import type { GroupMove } from "../../core/types.js";
import { count } from "../../core/wording.js";
import { MOST_POINTS } from "../../search/goal.js";
import { solveProblem } from "../../search/solve.js";
import { type Explanation, SEARCH_FLAGS, type TapGame } from "../game.js";
import { generateGarage } from "./generate.js";
import { checkGarageOptions, JUDGE_TURNS, turnsOf } from "./options.js";
import { checkPuzzle, copyPuzzle } from "./puzzle.js";
import { startPosition } from "./reference.js";
import { effortOfSearch } from "./size.js";
import { poseGarage } from "./solve.js";
import { formatGarage, parseGarage } from "./text.js";
import type { GarageResult, GarageTypes } from "./types.js";
import { kernel } from "./wasm.js";

export const garage: TapGame<GarageTypes> = {
  kind: "tap",
  title: "Garage Game",
  kernel,
  flags: [
    {
      name: "turns",
      option: "turns",
      value: "count",
      commands: ["solve", "replay", "generate"],
      help: "The number of moves (3)",
    },
    ...SEARCH_FLAGS,
  ],
  defaultTurns: JUDGE_TURNS,
  legend: "[x] is the group that vanishes, and (x) the rest of its bounding box.",
  prompt: "Pick a group. It scores its size plus the area of its box.",
  parse: parseGarage,
  copy: (puzzle) => copyPuzzle(checkPuzzle(puzzle)),
  format: formatGarage,
  generate: generateGarage,
  checkOptions: checkGarageOptions,
  effortOf(options, puzzle) {
    const slowest = options.verify ? "reference" : kernel.chooseEngine(options.engine);
    return effortOfSearch(puzzle, turnsOf(options, puzzle), slowest, options.rankMoves);
  },
  solve: (input, options, startedAt) => solveProblem(poseGarage(input, options), startedAt) as GarageResult,
  goalOf: () => MOST_POINTS,
  startOf: (puzzle, options) => startPosition(puzzle, turnsOf(options, puzzle)),
  pose: poseGarage,
  explain,
};

function explain({ cells }: GroupMove): Explanation {
  const box = boundingBox(cells);
  const [height, width] = [box.bottom - box.top + 1, box.right - box.left + 1];
  return {
    box,
    reason: `${count(cells.length, "tile")} + a ${height} × ${width} box`,
    terms: [cells.length, height * width],
  };
}
