// `won`, `lowerBound` and `decide`, through the library. `npm run soak` runs it at length.

import { expect, test } from "vitest";
import { pick } from "../../../src/core/random.js";
import { createCollapseGame, generateCollapse, solveCollapse } from "../../../src/index.js";
import { IS_LONG } from "../../support/helpers.js";
import { forPuzzles } from "../../support/properties.js";
import { bestEnding, canWin, pose } from "./brute-force.js";
import { randomRules, smallProblem } from "./samples.js";

const TIMES = IS_LONG ? 100 : 1;
const former = (seed) => generateCollapse({ size: [9, 7], colors: 4, seed });

test.each(["wasm", "reference"])(
  "decide agrees with a brute force on %s, and scores its line by the rules",
  (engine) => {
    forPuzzles(300 * TIMES, smallProblem, ({ puzzle, options }) => {
      const winnable = canWin(pose(puzzle, options).start);
      const result = solveCollapse(puzzle, { ...options, engine, decide: true, verify: true });
      const end = result.moves.reduce((game, move) => game.play(move), createCollapseGame(puzzle, options));
      expect(result).toMatchObject({ winnable, won: winnable, score: end.score + end.endScore, checked: "solved" });
      expect([end.won, end.moves()]).toEqual([winnable, []]);
    });
  },
);

test("verify accepts a win whatever the reference's first win scores", () => {
  const rules = { minGroup: 1, columns: "stay", points: "(n-1)^2", clearBonus: 1000, leftPenalty: "n", target: 5 };
  for (const rows of [["B", "A", "B"], ["BAB"], ["AB", "BA", "AB"], ["ABA", "BBA", "ABB"]])
    expect(solveCollapse(rows, { rules, decide: true, verify: true })).toMatchObject({
      winnable: true,
      checked: "solved",
    });
});

test("at any budget, lowerBound is true and decide is right or does not know", () => {
  const make = (random) =>
    smallProblem(random, {
      minGroup: pick(random, [1, 1, 2]),
      columns: pick(random, ["stay", "close"]),
      goal: "clear",
    });
  forPuzzles(300 * TIMES, make, ({ puzzle, options }, random) => {
    const { tilesLeft, moves } = bestEnding(pose(puzzle, options).start);
    const limits = {
      maxPositions: pick(random, [0, random(50), Infinity]),
      engine: pick(random, ["wasm", "reference"]),
    };
    const [best, decided] = [false, true].map((decide) => solveCollapse(puzzle, { ...options, ...limits, decide }));
    expect([tilesLeft === 0, null]).toContain(decided.winnable);
    if (tilesLeft > 0) return;
    expect(Math.max(best.lowerBound, decided.lowerBound)).toBeLessThanOrEqual(moves);
    if (best.optimal) expect(best.lowerBound).toBe(moves);
  });
});

test("only a goal that counts moves has a lowerBound, and only decide a winnable", () => {
  forPuzzles(
    50,
    (random) => smallProblem(random, randomRules(random)),
    ({ puzzle, options }) => {
      const result = solveCollapse(puzzle, options);
      const { goal, target } = pose(puzzle, options).start.rules.fields;
      const won = target === undefined ? (result.missing ?? result.tilesLeft) === 0 : result.score >= target;
      expect("lowerBound" in result).toBe(goal !== "score");
      expect([result.won, "winnable" in result]).toEqual([won, false]);
    },
  );
});

test.each([1, 2, 3])("a default call proves Former board %i, with or without a limit on turns", (seed) => {
  const { score, optimal, lowerBound } = solveCollapse(former(seed), { rules: "former" });
  expect([optimal, lowerBound]).toEqual([true, score]);
  const short = solveCollapse(former(seed), { rules: "former", turns: score - 1 });
  expect(short).toMatchObject({ optimal: true, won: false, lowerBound: score });
  const decide = (turns) => solveCollapse(former(seed), { rules: "former", turns, decide: true }).winnable;
  expect([decide(score - 1), decide(score)]).toEqual([false, true]);
});

test("lowerBound rises with the budget", () => {
  const bounds = [0, 2_000_000, 4_000_000, Infinity].map(
    (maxPositions) => solveCollapse(former(13), { rules: "former", maxPositions }).lowerBound,
  );
  expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
  expect(new Set(bounds).size).toBeGreaterThan(2);
  expect([bounds[0], bounds[3]]).toEqual([4, 16]);
});

test("decide stops at the first win", () => {
  const result = solveCollapse(generateCollapse({ colors: 3, seed: 1 }), { decide: true });
  expect(result).toMatchObject({ winnable: true, endScore: 1000, optimal: false });
  expect(result.positions).toBeLessThan(50_000);
});

test("a lone tile of one colour decides a large board at once", () => {
  const rows = generateCollapse({ seed: 1 }).rows.with(7, generateCollapse({ seed: 1 }).rows[7].with(7, 9));
  const { winnable, positions } = solveCollapse(rows, { decide: true });
  expect(winnable).toBe(false);
  expect(positions).toBeLessThan(2000);
});

test("decide takes no ranking", () => {
  expect(() => solveCollapse(["11"], { decide: true, rankMoves: true })).toThrow(/decide: does not go with/);
});
