import { boundingBox } from "../../src/core/columns.js";
import type { GroupMove } from "../../src/core/types.js";
import { count } from "../../src/core/wording.js";
import { generateGarage } from "../../src/garage/generate.js";
import {
  checkGarageOptions,
  type GarageOptions,
  type GarageResult,
  JUDGE_TURNS,
  turnsOf,
} from "../../src/garage/options.js";
import {
  checkPuzzle,
  copyPuzzle,
  GARAGE_OPTION_NAMES,
  type GarageInput,
  type GaragePuzzle,
} from "../../src/garage/puzzle.js";
import { startPosition } from "../../src/garage/reference.js";
import { effortOfSearch } from "../../src/garage/size.js";
import { poseGarage } from "../../src/garage/solve.js";
import { formatGarage, readPuzzle } from "../../src/garage/text.js";
import { kernel } from "../../src/garage/wasm.js";
import { solveProblem } from "../../src/search/solve.js";
import { type Explanation, SEARCH_FLAGS, type SearchGame } from "./game.js";
import { POINTS_WORDING } from "./goal.js";

export interface GarageTypes {
  input: GarageInput;
  puzzle: GaragePuzzle;
  options: GarageOptions;
  result: GarageResult;
}

export const garage: SearchGame<GarageTypes> = {
  kind: "search",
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
  settings: GARAGE_OPTION_NAMES,
  defaultTurns: JUDGE_TURNS,
  legend: "[x] is the group that vanishes, and (x) the rest of its bounding box.",
  prompt: "Pick a group. It scores its size plus the area of its box.",
  parse: (text, options) => readPuzzle(text, options?.turns),
  copy: (puzzle, options) => copyPuzzle(checkPuzzle(puzzle, options?.turns)),
  format: formatGarage,
  generate: generateGarage,
  checkOptions: checkGarageOptions,
  effortOf(options, puzzle) {
    const slowest = options.verify ? "reference" : kernel.chooseEngine(options.engine);
    return effortOfSearch(puzzle, turnsOf(options, puzzle), slowest, options.rankMoves);
  },
  solve: (input, options, startedAt) => solveProblem(poseGarage(input, options), startedAt) as GarageResult,
  goalOf: () => POINTS_WORDING,
  goalAt: () => POINTS_WORDING,
  startOf: (puzzle, options) => startPosition(puzzle, turnsOf(options, puzzle)),
  pose: poseGarage,
  explain,
};

export const garageGames: { garage: typeof garage } = { garage };

function explain({ cells }: GroupMove): Explanation {
  const box = boundingBox(cells);
  const [height, width] = [box.bottom - box.top + 1, box.right - box.left + 1];
  return {
    box,
    reason: `${count(cells.length, "tile")} + a ${height} × ${width} box`,
    terms: [cells.length, height * width],
  };
}
