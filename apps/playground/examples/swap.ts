import type { GenerateOptions } from "../../../src/core/random.js";
import { formatSwap, generateSwap } from "../../../src/swap/game.js";
import { checkRules, completeRules, type PresetName, type SwapPuzzle } from "../../../src/swap/rules.js";
import type { Examples, RulesForm } from "./example.js";

/** A full board with no match is typical. Boards of fewer tiles, or of more colours, often have no three in a line by chance. */
const TYPICAL = { tiles: 30, colors: 7 };

const rulesForm: RulesForm = {
  fields: [
    { name: "swaps", label: "Swaps", value: "choice", options: ["matching", "sideways"] },
    { name: "swapGoal", rule: "goal", label: "Goal", value: "choice", options: ["score", "clear"] },
    { name: "chain", label: "Chain bonus", value: "flag", options: ["no", "yes"] },
    { name: "wall", label: "Wall tile", value: "tile", placeholder: "none" },
  ],
  spellOut: (given) => ({ ...completeRules(given === undefined ? given : checkRules(given)) }),
  applies: (name, { swapGoal }) => name !== "chain" || swapGoal === "score",
};

function lettered(options: GenerateOptions): SwapPuzzle {
  const { visibleRows, rows } = generateSwap(options);
  return { visibleRows, rows: rows.map((row) => row.map((tile) => "RBYGPO"[Number(tile) - 1])) };
}

function withWalls(): string {
  const { visibleRows, rows } = lettered({ size: 7, colors: 5, seed: 2 });
  const isWall = (row: number, col: number): boolean => (row % 6 === 0 && col % 6 === 0) || (row === 3 && col === 3);
  return formatSwap({
    visibleRows,
    rows: rows.map((tiles, row) => tiles.map((tile, col) => (isWall(row, col) ? "X" : tile))),
  });
}

export const examples: Record<PresetName | "swap", Examples> = {
  match3: {
    rules: "Swap two tiles to put three or more in a line. Each tile that vanishes scores 1, and nothing refills.",
    puzzles: [
      { name: "The best swap, 8 × 8", text: () => formatSwap(lettered({ colors: 5, seed: 1 })) },
      {
        name: "Three turns, with tiles waiting",
        text: () => formatSwap({ ...lettered({ size: [16, 8], colors: 5, seed: 2 }), visibleRows: 8 }),
        turns: 3,
      },
    ],
    isTypical: ({ height, width, tiles, colors }) =>
      tiles >= Math.max(TYPICAL.tiles, height * width) && colors <= TYPICAL.colors,
    rulesForm,
  },
  panel: {
    rules: "Swap two cells of a row, even an empty one. Three in a line vanish. Clear the board in the fewest moves.",
    puzzles: [
      { name: "In three moves", text: () => "......\n..G...\n.RG...\nRGBRBB\n", turns: 3 },
      { name: "Four colours", text: () => "..Y...\n..RB..\n.GBY..\n.RGBY.\n.GRR..\n" },
    ],
    rulesForm,
  },
  swap: {
    rules:
      "Swap two cells that share an edge, by rules of your own. A wall never moves. With the bonus, a tile in a chain's k-th round scores k.",
    puzzles: [
      { name: "Walls and chains", text: withWalls, turns: 2, rules: { chain: true, wall: "X" } },
      {
        name: "Leave as few as you can",
        text: () => formatSwap(lettered({ size: 5, colors: 3, seed: 1 })),
        rules: { goal: "clear" },
      },
    ],
    rulesForm,
  },
};
