import { generateCollapse } from "../../../src/collapse/generate.js";
import {
  type CollapseRules,
  checkRules,
  completeRules,
  FORMULA_NAMES,
  type PresetName,
  SCORING_FIELDS,
  USUAL_BOARDS,
} from "../../../src/collapse/rules.js";
import { formatCollapse } from "../../../src/collapse/text.js";
import { createRandom, type GenerateOptions, makeGrid, pick } from "../../../src/core/random.js";
import type { Examples, RulesForm } from "./example.js";

const generated = (name: string, options: GenerateOptions, rules?: CollapseRules): Examples["puzzles"][number] => ({
  name,
  rules,
  text: () => formatCollapse(generateCollapse(options)),
});

const rulesForm: RulesForm = {
  fields: [
    { name: "goal", label: "Goal", value: "choice", options: ["score", "clear", "collect"] },
    { name: "minGroup", label: "Least group", value: "number" },
    { name: "columns", label: "Empty columns", value: "choice", options: ["stay", "close"] },
    { name: "stone", label: "Stone tile", value: "tile", placeholder: "none" },
    { name: "collect", label: "To collect", value: "counts", placeholder: "R 20, B 15" },
    { name: "points", label: "Points for n", value: "scale", options: [...FORMULA_NAMES, "0, 1, 3, 6"] },
    { name: "clearBonus", label: "Bonus if clear", value: "number" },
    { name: "leftPenalty", label: "Penalty for n left", value: "scale", options: ["0", ...FORMULA_NAMES] },
    { name: "penaltyBy", label: "Count n by", value: "choice", options: ["color", "total"] },
    { name: "target", label: "Target", value: "number", placeholder: "none" },
  ],
  spellOut(given) {
    const rules = completeRules(checkRules(given));
    return { ...rules, points: rules.goal === "score" ? rules.points : "n" };
  },
  applies: (name, { goal }) =>
    name === "collect" ? goal === "collect" : goal === "score" || !SCORING_FIELDS.some((field) => field === name),
};

function hasUsualSize(preset: PresetName): Examples["isTypical"] {
  return ({ height, width }) => String(USUAL_BOARDS[preset].size) === String([height, width]);
}

function levelWithStones(): string {
  const random = createRandom(1);
  const rows = makeGrid(48, 8, (row) => (row >= 40 && random(9) === 0 ? "X" : pick(random, [..."RGBY"])));
  return formatCollapse({ visibleRows: 8, rows });
}

export const examples: Record<PresetName | "collapse", Examples> = {
  collapse: {
    rules:
      "Take groups of one colour, by rules of your own. Points and penalties are a formula, or a list for n = 1, 2, …",
    puzzles: [
      generated("Squares, 6 × 6", { size: 6, colors: 3, seed: 3 }, { points: "n^2", columns: "close", clearBonus: 50 }),
      generated(
        "Three or more, 10 × 10",
        { size: 10, colors: 3, seed: 1 },
        { minGroup: 3, goal: "clear", columns: "close" },
      ),
      {
        name: "Ten turns, with tiles waiting",
        text: () => formatCollapse({ ...generateCollapse({ size: [20, 8], colors: 4, seed: 1 }), visibleRows: 8 }),
        turns: 10,
        rules: { points: "n(n-1)" },
      },
      {
        name: "A level with stones",
        text: levelWithStones,
        turns: 14,
        rules: { collect: { R: 20, B: 15, X: 4 }, stone: "X" },
      },
    ],
    rulesForm,
  },
  samegame: {
    rules:
      "Take two or more tiles of one colour, for (n − 2)² points. Clearing the board adds 1,000; n tiles left cost (n − 2)².",
    puzzles: [
      generated("Small, 6 × 6", { size: 6, colors: 3, seed: 1 }),
      generated("Full size, 15 × 15", { ...USUAL_BOARDS.samegame, seed: 1 }),
    ],
    isTypical: hasUsualSize("samegame"),
    rulesForm,
  },
  former: {
    rules: "Take any group, even one tile. Clear the board in the fewest moves.",
    puzzles: [
      generated("Small, 5 × 5", { size: 5, colors: 4, seed: 1 }),
      generated("Full size, 9 × 7", { ...USUAL_BOARDS.former, seed: 1 }),
    ],
    isTypical: hasUsualSize("former"),
    rulesForm,
  },
  clickomania: {
    rules: "Take two or more tiles of one colour. Leave as few as you can, in the fewest moves.",
    puzzles: [
      generated("Small, 6 × 6", { size: 6, colors: 3, seed: 2 }),
      generated("Full size, 20 × 10", { ...USUAL_BOARDS.clickomania, seed: 1 }),
    ],
    isTypical: hasUsualSize("clickomania"),
    rulesForm,
  },
};
