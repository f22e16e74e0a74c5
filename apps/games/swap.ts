// The entries of the table: `swap` takes any rules, and each preset is a game with its own.

import { badArgument } from "../../src/core/arguments.js";
import { boundingBox } from "../../src/core/columns.js";
import type { GenerateOptions } from "../../src/core/random.js";
import { count, sumOf } from "../../src/core/wording.js";
import { solveProblem } from "../../src/search/solve.js";
import { formatSwap, generateSwap, readSwapPuzzle, startOf } from "../../src/swap/game.js";
import type { SwapMove, SwapPosition } from "../../src/swap/reference.js";
import {
  checkRules,
  completeRules,
  LEVEL,
  PRESET_NAMES,
  type PresetName,
  type SwapInput,
  type SwapPuzzle,
} from "../../src/swap/rules.js";
import { checkSwapOptions, poseSwap, type SwapOptions, type SwapResult } from "../../src/swap/solve.js";
import { kernel } from "../../src/swap/wasm.js";
import { parseRules } from "../../src/text/read.js";
import { MOVES_WORDING } from "./collapse-goals.js";
import { DECIDE_FLAG, type Explanation, RULES_FLAG, SEARCH_FLAGS, type SearchGame, TURNS_FLAG } from "./game.js";
import { type GoalWording, POINTS_WORDING } from "./goal.js";

/** Up to this many turns are proven in a short wait, on any board. */
const SHORT_TURNS = 2;

export interface SwapTypes {
  input: SwapInput;
  puzzle: SwapPuzzle;
  options: SwapOptions;
  result: SwapResult;
}

export const swapGames: Record<"swap" | PresetName, SearchGame<SwapTypes>> = {
  swap: entry("Swap"),
  match3: entry("Match three", "match3"),
  panel: entry("Panel puzzles", "panel"),
};

function entry(title: string, preset?: PresetName): SearchGame<SwapTypes> {
  /** A preset that is named as the game takes no other rules, though it may be spelt out. */
  const checkOwn = (rules: SwapOptions["rules"]): void => {
    if (!preset || JSON.stringify(completeRules(rules ?? preset)) === JSON.stringify(completeRules(preset))) return;
    throw badArgument("rules", `none, since ${preset} has its own; the game for other rules is swap`, rules);
  };
  const settingsOf = (options: SwapOptions = {}): SwapOptions => ({ ...options, rules: preset ?? options.rules });
  const read = (input: unknown, options?: SwapOptions): SwapPuzzle => {
    const puzzle = readSwapPuzzle(input, options && settingsOf(options));
    checkOwn(options?.rules ?? puzzle.rules);
    return puzzle;
  };
  const start = (input: unknown, options: SwapOptions): SwapPosition =>
    startOf(read(input, options), settingsOf(options));
  const pose: SearchGame<SwapTypes>["pose"] = (input, options) => poseSwap(read(input, options), settingsOf(options));
  return {
    kind: "search",
    title,
    kernel,
    movesInPairs: true,
    flags: [...(preset ? [] : [RULES_FLAG]), TURNS_FLAG, ...SEARCH_FLAGS, DECIDE_FLAG],
    settings: LEVEL.settings,
    family: {
      openGame: "swap",
      presets: PRESET_NAMES,
      parseRules: (text) => parseRules(text, checkRules),
      describe(puzzle: SwapPuzzle, options) {
        const { rules, board } = start(puzzle, options);
        const colors = new Set(board.columns.flat().filter((tile) => tile !== undefined && tile !== rules.fields.wall));
        return `${board.visibleRows} × ${board.columns.length}, ${count(colors.size, "colour")}`;
      },
    },
    defaultTurns: preset === "panel" ? Number.POSITIVE_INFINITY : 1,
    legend: "(x) are the cells that are swapped, and [x] is a tile in a line of three or more.",
    prompt: "Pick two cells that share an edge, or drag one to the other.",
    parse: read,
    copy: read,
    format: formatSwap,
    generate: ({ size, colors, seed }: GenerateOptions) => generateSwap({ size, colors, seed }),
    checkOptions(given) {
      const options = checkSwapOptions(given);
      checkOwn(options.rules);
      return options;
    },
    effortOf(options, puzzle) {
      const isOnWasm = !options.verify && kernel.chooseEngine(options.engine) === "wasm";
      return puzzle && isOnWasm && start(puzzle, options).turnsLeft <= SHORT_TURNS ? "short" : "long";
    },
    solve: (input, options, startedAt) => solveProblem(pose(input, options), startedAt) as SwapResult,
    goalOf: (input, options) => wordingAt(start(input, options)),
    goalAt: wordingAt,
    startOf: start,
    obstacleAt: ({ rules: { fields } }: SwapPosition) =>
      fields.wall === undefined ? undefined : { color: fields.wall, name: "wall" },
    pose,
    explain,
  };
}

function wordingAt({ rules }: SwapPosition): GoalWording {
  return rules.fields.goal === "clear" ? { ...MOVES_WORDING, worthOf: rules.goal.worthOf } : POINTS_WORDING;
}

function explain(move: SwapMove, before: SwapPosition): Explanation {
  const { row, col, to } = move;
  const { goal, chain } = before.rules.fields;
  const steps = before.stepsOf(move, to);
  const rounds = steps.slice(1).map(({ cells, shifts }, index) => ({
    before: steps[index].after,
    cells,
    shifts,
    reason: `Round ${index + 1}: ${cells.length} tiles vanish${chain ? `, for ${count(index + 1, "point")} each` : ""}`,
  }));
  const terms = rounds.map(({ cells }, index) => cells.length * (chain ? index + 1 : 1));
  const total = goal === "score" ? `${sumOf(terms)} points` : `${sumOf(terms)} tiles go`;
  return {
    swap: { cells: [{ row, col }, to], shifts: steps[0].shifts, rounds },
    box: boundingBox([move, to]),
    reason: rounds.length > 0 ? total : "No tile vanishes",
  };
}
