import { expect, test } from "vitest";
import { createSwapGame, generateSwap, solveSwap } from "../../../src/index.js";
import { errorOf, jsonLines, runCli } from "../../support/helpers.js";
import { forSeeds } from "../../support/properties.js";

const BOARD = ["BGYG", "RYGY", "YRRB"];
const swap = (row, col, toRow, toCol) => ({ row, col, to: { row: toRow, col: toCol } });

test("a move's cells may come in either order, and `last` has what a page needs to animate it", () => {
  const game = createSwapGame(BOARD, { turns: 2 });
  const next = game.play(swap(2, 0, 1, 0));
  expect(next.last).toMatchObject({ ...swap(1, 0, 2, 0), shifts: [], rounds: next.last.steps.length });
  expect(next.last.steps[0].cells).toEqual([0, 1, 2].map((col) => ({ row: 2, col })));
  expect(next.last.steps[0].shifts[0]).toEqual({ from: { row: 1, col: 0 }, to: { row: 2, col: 0 } });
  expect([next.tilesLeft, next.level.turns]).toEqual([12 - next.score, 1]);
  expect(createSwapGame(JSON.stringify(next.level)).moves()).toEqual(next.moves());
});

test.each([
  [{ row: 0, col: 0 }, /second cell/],
  [swap(0, 0, 1, 1), /share an edge/],
  [swap(0, 3, 0, 4), /outside/],
  [swap(2, 1, 2, 2), /the same/],
  [swap(0, 0, 0, 1), /no match/],
])("the move %j is illegal", (move, message) => {
  expect(errorOf(() => createSwapGame(BOARD).play(move))).toMatchObject({
    code: "illegal-move",
    message: expect.stringMatching(message),
  });
});

test.each([
  ["RGB\nGGG", {}, { code: "bad-tile", line: 2, column: 1 }],
  [["R..", ".RR"], {}, { code: "bad-tile", path: ["rows", 1, 0] }],
  [["RG".repeat(9)], {}, { code: "limit" }],
  [Array(17).fill("R"), {}, { code: "limit" }],
  [BOARD, { rules: { swaps: "any" } }, { path: ["rules", "swaps"] }],
  [BOARD, { rules: { goal: "clear", chain: true } }, { path: ["rules", "chain"] }],
  [BOARD, { rules: { wall: "b" } }, { path: ["rules", "wall"] }],
  [BOARD, { rules: { minGroup: 3 } }, { path: ["rules", "minGroup"] }],
  [BOARD, { decide: true }, { path: ["decide"] }],
  [{ rows: BOARD, wall: "B" }, {}, { path: ["wall"] }],
])("%j under %j is refused", (input, options, error) => {
  expect(errorOf(() => solveSwap(input, options))).toMatchObject(error);
});

test.each(["wasm", "reference"])("on %s: no move, walls, and whether a board can be cleared", (engine) => {
  expect(solveSwap(["RG", "GR"], { engine })).toMatchObject({ score: 0, moves: [], tilesLeft: 4, optimal: true });
  expect(solveSwap(["RRGR", "XXX."], { engine, rules: { wall: "X" } }).score).toBe(0);
  expect(solveSwap(["RRGR", "XXXX"], { engine, rules: { wall: "X" } })).toMatchObject({ score: 3, tilesLeft: 1 });
  const decide = (rows, turns) => solveSwap(rows, { engine, rules: "panel", decide: true, turns }).winnable;
  expect([decide(["RR..R"], 1), decide(["RR..R"], 2), decide(["RR.RG"])]).toEqual([false, true, false]);
});

test("a generated board has no match, and has a move", () => {
  forSeeds(50, (random) => {
    const puzzle = generateSwap({ size: [3 + random(14), 3 + random(14)], colors: 3 + random(12), seed: random(1e9) });
    expect(solveSwap(puzzle).score).toBeGreaterThanOrEqual(3);
  });
  expect(errorOf(() => generateSwap({ size: 2 })).path).toEqual(["size"]);
});

test("the command ranks, replays and explains swaps, and takes them in a batch", () => {
  const text = BOARD.join("\n");
  const { score, ranking } = solveSwap(BOARD, { rankMoves: true });
  expect(runCli(["solve", "match3", "--rank"], text).stdout.trim().split("\n")).toHaveLength(1 + ranking.length);
  expect(runCli(["replay", "panel", "--moves", "0,4-0,3 0,2-0,3"], "RR..R").stdout).toMatch(
    /0,3-0,4 0,2-0,3.*is optimal/s,
  );
  expect(runCli(["solve", "match3", "--explain"], text).stdout).toMatch(
    /Move 1: row .* with row .*Round 1: \d tiles vanish/s,
  );
  const line = JSON.stringify({ input: BOARD, options: { rules: "match3" } });
  expect(jsonLines(runCli(["solve", "swap", "--batch"], line).stdout)).toMatchObject([{ score }]);
  expect(runCli(["solve", "panel"], JSON.stringify({ rules: "match3", rows: BOARD })).stderr).toMatch(
    /panel has its own/,
  );
});

test.each(["RRXR\nGGBG", '["RRXR", "GGBG"]'])("a wall in the wrong case is a bad argument, in %j", (text) => {
  expect(() => solveSwap(text, { rules: { wall: "x" } })).toThrow(expect.objectContaining({ code: "bad-argument" }));
});

test.each([true, false])("a level's text may set chain to %s", (chain) => {
  const level = { ...generateSwap({ seed: 1 }), rules: { chain } };
  expect(createSwapGame(JSON.stringify(level)).level.rules.chain).toBe(chain);
});
