// A puzzle may hold its own rules and turns, wherever it goes.

import { expect, onTestFinished, test } from "vitest";
import { createPool } from "../../dist/worker.js";
import { Model } from "../../src/element/model.js";
import {
  collapsePresets,
  createCollapseGame,
  createGarageGame,
  parseGarage,
  solveCollapse,
  solveGarage,
} from "../../src/index.js";
import { errorOf, jsonLines, runCli, SAMPLE } from "../support/helpers.js";

const level = { rules: { minGroup: 1, points: "n^2" }, turns: 1, rows: ["11222"] };
const garage = { ...parseGarage(SAMPLE), turns: 1 };

test.each([
  ["a value", (puzzle) => puzzle],
  ["text", JSON.stringify],
])("%s is played by what it holds, unless an option overrides that", (_, write) => {
  expect(solveCollapse(write({ rows: ["12"], rules: "former" }))).toMatchObject({ score: 2, tilesLeft: 0 });
  const scores = [{}, { turns: 2 }, { turns: Infinity }, { rules: { points: [7] } }].map(
    (options) => solveCollapse(write(level), options).score,
  );
  expect(scores).toEqual([9, 13, 13, 7]);
  expect([{}, { turns: 3 }].map((options) => solveGarage(write(garage), options).score)).toEqual([4, 15]);
  expect([createCollapseGame(write(level)).turnsLeft, createGarageGame(write(garage)).turnsLeft]).toEqual([1, 1]);
});

test("so it is on the pool, where a preset takes only its own rules", async () => {
  const pool = createPool({ threads: 1 });
  onTestFinished(() => pool.close());
  expect((await pool.solve("collapse", level)).score).toBe(9);
  expect((await pool.solve("garage", garage)).score).toBe(4);
  for (const rules of ["former", collapsePresets.former, { goal: "clear", minGroup: 1 }])
    expect((await pool.solve("former", { rules, rows: ["12"] })).score).toBe(2);
  await expect(pool.solve("former", level)).rejects.toMatchObject({ code: "bad-argument", path: ["rules"] });
});

test("and in the command, its batches and its reviews", () => {
  const text = JSON.stringify(level);
  expect([[], ["--turns", "2"]].map((flags) => runCli(["solve", "collapse", ...flags], text).stdout)).toEqual([
    "9\n",
    "13\n",
  ]);
  expect(runCli(["solve", "former"], text)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/former has its own/),
  });
  expect(jsonLines(runCli(["solve", "garage", "--batch"], JSON.stringify({ input: garage })).stdout)[0].score).toBe(4);
  expect(runCli(["replay", "collapse", "--moves", "0,0"], text).stdout).toMatch("Your line is 5 short.");
});

test("and on a board, where a hint is for the turns that are left", () => {
  const input = { rules: level.rules, turns: 2, visibleRows: 1, rows: [[1, 2, 2, 3, 3, 3]] };
  const model = new Model({ game: "collapse", input, options: {} }, { timeLimitMs: () => 1000, onChange() {} });
  model.choose({ row: 0, col: 0 });
  model.act("hint");
  expect(model.news).toMatchObject({ kind: "hint", reach: { score: 10 } });
});

test.each([
  [() => solveCollapse(["12"], { rules: { minGroup: 0 } }), ["rules", "minGroup"]],
  [() => solveCollapse(["12"], { rules: { points: [1, -1] } }), ["rules", "points", 1]],
  [() => solveCollapse({ rows: ["12"], minGroup: 1 }), ["minGroup"]],
  [() => solveGarage({ ...garage, timeLimitMs: 5 }), ["timeLimitMs"]],
  [() => solveGarage(SAMPLE, { startFrom: [{}] }), ["startFrom", 0]],
])("an error about a value has its path: %#", (call, path) => {
  expect(errorOf(call).path).toEqual(path);
});
