import { describe, expect, test } from "vitest";
import { pick } from "../../../src/core/random.js";
import { collapsePresets, createCollapseGame, generateCollapse, solveCollapse } from "../../../src/index.js";
import { errorOf } from "../../support/helpers.js";
import { forPuzzles } from "../../support/properties.js";
import { smallCase } from "./samples.js";

describe.each(["wasm", "reference"])("on %s", (engine) => {
  const solve = (rows, options) => solveCollapse(rows, { engine, ...options });

  test("a result has its moves, its end and what is left", () => {
    const cells = [0, 1, 2].map((col) => ({ row: 0, col }));
    expect(solve(["111"])).toEqual({
      won: true,
      score: 1001,
      moves: [{ row: 0, col: 0, cells, score: 1 }],
      endScore: 1000,
      tilesLeft: 0,
      optimal: true,
      positions: expect.any(Number),
      engine,
      checked: "replayed",
    });
  });

  test.each([
    ["a last single tile costs 1", ["112"], {}, -1, 1],
    ["columns close before the first move", ["1.1"], {}, 1000, 0],
    ["or stay", ["1.1"], { rules: {} }, 0, 2],
    ["a player may not stop early", ["11"], { rules: { points: [0], leftPenalty: [9, 0] }, turns: 5 }, 0, 0],
    ["waiting tiles count as left", { visibleRows: 1, rows: ["12", "33"] }, { rules: "clickomania" }, 1, 2],
    ["a list's last entry serves larger groups", ["11111"], { rules: { points: [1, 7] } }, 7, 0],
    ["a list may fall", ["1121", "2212"], { rules: { minGroup: 1, points: [5, 0] }, turns: 2 }, 10, 6],
    ["fewer tiles left beats fewer moves", ["1221"], { rules: "clickomania" }, 2, 0],
    ["an empty board has the bonus", [".."], {}, 1000, 0],
    ["no turn is no move", ["11"], { rules: "former", turns: 0 }, 0, 2],
    ["digits are numbers, and letters have case", [[1, "1", "a", "A"]], { rules: "clickomania" }, 1, 2],
    ["a huge minGroup allows no move", ["11"], { rules: { minGroup: 2 ** 40 } }, 0, 2],
  ])("%s", (_, rows, options, score, tilesLeft) => {
    expect(solve(rows, options)).toMatchObject({ score, tilesLeft, optimal: true });
  });

  test("a ranking has the tiles left, and with the goal to clear the fewest come first", () => {
    expect(solve(["11211"], { rules: "former", turns: 1, rankMoves: true }).ranking).toEqual([
      { row: 0, col: 0, score: 1, tilesLeft: 3, optimal: true },
      { row: 0, col: 3, score: 1, tilesLeft: 3, optimal: true },
      { row: 0, col: 2, score: 1, tilesLeft: 4, optimal: true },
    ]);
  });

  test("with no limit given, a search that is too large ends, and repeats", () => {
    const puzzle = generateCollapse({ seed: 1 });
    const reports = [];
    const result = solve(puzzle, { onProgress: (progress) => reports.push(progress) });
    expect([result.optimal, solve(puzzle)]).toEqual([false, result]);
    expect(reports[0]).toMatchObject({ tilesLeft: expect.any(Number), moves: expect.any(Array) });
  });
});

test("a game's score and a solve of its puzzle add up to the whole", () => {
  forPuzzles(200, smallCase, ({ puzzle, options: { rules, turns } }, random) => {
    const { moves, score, endScore, tilesLeft } = solveCollapse(puzzle, { rules, turns });
    let game = createCollapseGame(puzzle, { rules, turns });
    for (const move of moves) {
      expect([game.endScore, game.score + solveCollapse(game.puzzle, { rules, turns: game.turnsLeft }).score]).toEqual([
        0,
        score,
      ]);
      game = game.play(pick(random, move.cells));
    }
    const turnsLeft = turns === undefined ? undefined : turns - moves.length;
    expect({ ...game, moves: game.moves() }).toMatchObject({
      score: score - endScore,
      endScore,
      tilesLeft,
      turnsLeft,
      moves: [],
    });
  });
});

test("a group that is too small is an illegal move that says so", () => {
  const error = errorOf(() => createCollapseGame(["112"]).play({ row: 0, col: 2 }));
  expect([error.code, error.message]).toEqual([
    "illegal-move",
    "row 0, column 2 is in a group of 1 tile, which is too few",
  ]);
});

test.each([
  ["chess", "bad-argument", /^rules: .*"samegame"/],
  [null, "bad-argument", /^rules: /],
  [{ minGroups: 2 }, "bad-argument", /minGroups/],
  [{ minGroup: 0 }, "bad-argument", /^rules\.minGroup: /],
  [{ columns: "left" }, "bad-argument", /^rules\.columns: /],
  [{ goal: "win" }, "bad-argument", /^rules\.goal: /],
  [{ points: "n^3" }, "bad-argument", /^rules\.points: /],
  [{ points: "toString" }, "bad-argument", /^rules\.points: /],
  [{ points: [] }, "bad-argument", /^rules\.points: /],
  [{ points: [1, -1] }, "bad-argument", /^rules\.points\[1\]: /],
  [{ leftPenalty: [1.5] }, "bad-argument", /^rules\.leftPenalty\[0\]: /],
  [{ leftPenalty: [1e6 + 1] }, "limit", /^rules\.leftPenalty\[0\]: .*1,000,000/],
  [{ clearBonus: 1e6 + 1 }, "limit", /^rules\.clearBonus: /],
  [{ goal: "clear", clearBonus: 0 }, "bad-argument", /^rules\.clearBonus: .*"clear"/],
  [{ points: [1e6], minGroup: 1 }, "limit", /^rules\.points: .*2\^30/],
])("the rules %j are refused", (rules, code, message) => {
  const error = errorOf(() => solveCollapse(generateCollapse({ size: 40, seed: 1 }), { rules }));
  expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
});

test("a preset is plain, frozen data that can be varied", () => {
  expect(Object.values(collapsePresets).every(Object.isFrozen)).toBe(true);
  expect(solveCollapse(["111"], { rules: { ...collapsePresets.samegame, clearBonus: 5 } }).score).toBe(6);
  expect(solveCollapse(["12"], { rules: JSON.parse(JSON.stringify(collapsePresets.former)) }).score).toBe(2);
});

test("a seed gives the same board in every release", () => {
  expect(generateCollapse({ size: [2, 4], seed: 1 })).toMatchInlineSnapshot(`
    {
      "rows": [
        [
          1,
          2,
          3,
          5,
        ],
        [
          2,
          1,
          5,
          1,
        ],
      ],
      "visibleRows": 2,
    }
  `);
  const { visibleRows, rows } = generateCollapse();
  expect([visibleRows, rows[0].length, new Set(rows.flat()).size]).toEqual([15, 15, 5]);
});

test.each([
  ["its own points", { rules: { points: "n^2" } }, [10, 10], 0, 1.5],
  ["waiting rows and a limit on turns", { rules: { points: "n(n-1)" }, turns: 15 }, [8, 8], 40, 2],
  ["points that favour single tiles", { rules: { minGroup: 1, points: [3, 4, 5] } }, [10, 10], 0, 1.4],
  ["a list that favours threes", { rules: { points: [0, 1, 20, 2] } }, [10, 10], 0, 1.2],
])("the beam follows %s, and is well ahead of greedy play", (_, options, [visibleRows, width], waitingRows, gain) => {
  const puzzles = [1, 2, 3].map((seed) => ({
    visibleRows,
    rows: generateCollapse({ size: [visibleRows + waitingRows, width], colors: 4, seed }).rows,
  }));
  const [greedy, searched] = [0, 200_000].map((maxPositions) =>
    puzzles.reduce((total, puzzle) => total + solveCollapse(puzzle, { ...options, maxPositions }).score, 0),
  );
  expect(searched).toBeGreaterThan(gain * greedy);
});
