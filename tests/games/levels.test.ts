// A puzzle may hold its own rules and turns, wherever it goes.

import { expect, onTestFinished, test } from "vitest";
import { Model } from "../../apps/element/model.js";
import { createPool } from "../../dist/worker.js";
import { pick } from "../../src/core/random.js";
import {
  collapsePresets,
  createCollapseGame,
  createGarageGame,
  parseGarage,
  solveCollapse,
  solveGarage,
} from "../../src/index.js";
import { errorOf, jsonLines, runCli, SAMPLE } from "../support/helpers.js";
import { forPuzzles } from "../support/properties.js";
import { smallProblem } from "./collapse/samples.js";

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

test("a game's level plays on as the game does, and its last move says what vanished", () => {
  forPuzzles(300, smallProblem, ({ puzzle, options }, random) => {
    const start = createCollapseGame(puzzle, options);
    expect(start.last).toBeUndefined();
    if (start.moves().length === 0) return;
    const move = pick(random, start.moves());
    let game = start.play(move);
    const { score } = game;
    let restored = createCollapseGame(JSON.stringify(game.level));
    expect(game.last).toMatchObject(move);
    for (let moves = game.moves(); moves.length > 0; moves = game.moves()) {
      expect(restored.moves()).toEqual(moves);
      const next = pick(random, moves);
      [game, restored] = [game.play(next), restored.play(next)];
    }
    const endOf = ({ won, missing, tilesLeft, endScore, turnsLeft }) => ({
      won,
      missing,
      tilesLeft,
      endScore,
      turnsLeft,
    });
    expect([endOf(restored), restored.score + score, restored.moves()]).toEqual([endOf(game), game.score, []]);
  });
});

test("stones break beside a move, count for collect, and tiles fall in from rows below zero", () => {
  const rules = { collect: { X: 2, R: 1 }, stone: "X" };
  const game = createCollapseGame({ rules, visibleRows: 2, rows: ["XGB", "RRX", "XBX"] }).play({ row: 0, col: 1 });
  const [left, middle, right] = [0, 1, 2].map((col) => (row) => ({ row, col }));
  expect(game).toMatchObject({ won: true, missing: 0, tilesLeft: 5, level: { rules: { collect: { X: 0, R: 0 } } } });
  expect(game.last.broken).toEqual([right(0), left(1)]);
  expect(game.last.shifts).toEqual([
    { from: left(-1), to: left(1) },
    { from: middle(-1), to: middle(0) },
    { from: right(-1), to: right(0) },
  ]);
  expect(createGarageGame(SAMPLE).play({ row: 0, col: 0 })).toMatchObject({ level: { turns: 2 }, last: { score: 4 } });
});

test.each([
  [{ leftPenalty: "n^2" }, -5],
  [{ leftPenalty: "n^2", penaltyBy: "total" }, -9],
])("%j takes its penalty", (rules, score) => {
  expect(solveCollapse(["121"], { rules, verify: true }).score).toBe(score);
});
