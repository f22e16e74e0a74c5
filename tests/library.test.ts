import { describe, expect, test } from "vitest";
import * as worker from "../apps/pool/index.js";
import * as tilefall from "../src/index.js";
import { errorOf, runScript, SAMPLE } from "./support/helpers.js";

const { createGarageGame, generateFriends4, generateGarage, solveFriends4, solveGarage, TilefallError, useWasm } =
  tilefall;

test("the exports are these and no more", () => {
  expect([Object.keys(tilefall).sort(), Object.keys(worker)]).toEqual([
    [
      "TilefallError",
      "cascadePresets",
      "collapsePresets",
      "createCollapseGame",
      "createGarageGame",
      "createSwapGame",
      "formatCascade",
      "formatCollapse",
      "formatFriends4",
      "formatGarage",
      "formatSwap",
      "generateCascade",
      "generateCollapse",
      "generateFriends4",
      "generateGarage",
      "generateLevel",
      "generateSwap",
      "parseCascade",
      "parseCollapse",
      "parseFriends4",
      "parseGarage",
      "parseSwap",
      "rateLevel",
      "solveCascade",
      "solveCollapse",
      "solveFriends4",
      "solveGarage",
      "solveSwap",
      "swapPresets",
      "useWasm",
    ],
    ["createPool"],
  ]);
});

describe.each(["wasm", "reference"])("results on %s", (engine) => {
  test("a move names its group by the first cell in reading order", () => {
    const cells = [
      { row: 0, col: 1 },
      { row: 1, col: 0 },
      { row: 1, col: 1 },
    ];
    expect(
      solveGarage(
        {
          visibleRows: 2,
          rows: [
            [7, 7],
            [5, 7],
            [7, 7],
          ],
        },
        { engine, turns: 1 },
      ),
    ).toEqual({
      score: 7,
      moves: [{ row: 0, col: 1, cells, area: 4, score: 7 }],
      optimal: true,
      positions: expect.any(Number),
      engine,
      checked: "replayed",
    });
  });

  test("no turn or no tile scores 0, and a game ends early when the tiles run out", () => {
    expect(solveGarage(SAMPLE, { engine, turns: 0 })).toMatchObject({ score: 0, moves: [], optimal: true });
    expect(solveGarage({ visibleRows: 1, rows: [[null]] }, { engine })).toMatchObject({ score: 0, moves: [] });
    expect(
      solveGarage(
        {
          visibleRows: 1,
          rows: [
            [0, 0],
            [null, null],
          ],
        },
        { engine, turns: 100 },
      ).moves,
    ).toHaveLength(1);
  });

  test("a trace has each round's cells, after the first fall, and the final board", () => {
    const square = [
      { row: 1, col: 0 },
      { row: 1, col: 1 },
      { row: 2, col: 0 },
      { row: 2, col: 1 },
    ];
    expect(solveFriends4(["Ab", [null, "A"], "AA"], { engine, trace: true })).toEqual({
      score: 4,
      rounds: 1,
      engine,
      checked: "none",
      steps: [square],
      board: ["..", "..", ".b"],
    });
  });

  test("0 and -0 are one colour", () => {
    expect(solveGarage({ visibleRows: 1, rows: [[0, -0, 0]] }, { engine, turns: 1 })).toMatchObject({
      engine,
      score: 6,
    });
  });

  test("250 colours in two neighbouring columns are exact, and 251 are refused", () => {
    const rows = Array.from({ length: 126 }, (_, row) => [1000 + row, 2000 + Math.min(row, 123)]);
    expect(solveGarage({ visibleRows: 63, rows }, { engine, turns: 2 }).score).toBe(8);
    rows[125][1] = 5;
    expect(() => solveGarage({ visibleRows: 63, rows }, { engine, turns: 2 })).toThrow(/columns 0 and 1.*250/);
    expect(solveGarage({ visibleRows: 63, rows }, { engine, turns: 1 }).score).toBe(4);
  });
});

const garage =
  (rows, visibleRows = 1) =>
  () =>
    solveGarage({ visibleRows, rows });
const withOptions = (options) => () => solveGarage(SAMPLE, options);

test.each([
  ["no puzzle", () => solveGarage(), "bad-argument", /puzzle.*undefined/],
  ["ragged rows", garage([[1, 2], [1]]), "bad-shape", /rows\[1\].*2 cells.*1/],
  ["a sparse row", garage([Array(2)]), "bad-tile", /rows\[0\]\[0\].*undefined/],
  ["sparse rows", garage(Array(2)), "bad-argument", /rows\[0\]/],
  ["an empty row", garage([[]]), "bad-shape", /at least 1/],
  ["NaN", garage([[Number.NaN]]), "bad-tile", /NaN/],
  ["an unsafe integer", garage([[2 ** 53]]), "bad-tile", /9007199254740992/],
  ["a negative colour", garage([[-1]]), "bad-tile", /-1/],
  ["a colour in quotes", garage([["1"]]), "bad-tile", /"1"/],
  ["too few rows", garage([[1]], 2), "bad-shape", /at least 2 rows/],
  ["a garage too tall", garage([[1]], 65), "limit", /64/],
  ["a garage too wide", garage([Array(65).fill(1)]), "limit", /64/],
  ["too many rows", garage(Array(2 ** 31)), "limit", /6,400/],
  ["negative turns", withOptions({ turns: -1 }), "bad-argument", /turns/],
  ["too many turns", withOptions({ turns: 101 }), "limit", /100/],
  ["an unknown engine", withOptions({ engine: "gpu" }), "bad-argument", /"gpu"/],
  ["an unknown option", withOptions({ timeLimit: 1 }), "bad-argument", /^timeLimit: .*timeLimitMs/],
  ["a NaN limit", withOptions({ timeLimitMs: Number.NaN }), "bad-argument", /timeLimitMs/],
  ["a fraction of a position", withOptions({ maxPositions: 0.5 }), "bad-argument", /maxPositions/],
  ["a flag that is not one", withOptions({ verify: "yes" }), "bad-argument", /verify/],
  ["a callback that is not one", withOptions({ onProgress: 1 }), "bad-argument", /onProgress/],
  ["a search too large", () => solveGarage(generateGarage(), { turns: 6 }), "limit", /10\^10.*time limit/],
  ["too large to verify", () => solveGarage(generateGarage(), { turns: 5, verify: true }), "limit", /reference/],
  ["no rows", () => solveFriends4([]), "bad-argument", /board/],
  ["ragged words", () => solveFriends4(["AA", "A", "AAA"]), "bad-shape", /rows\[1\]/],
  ["a digit", () => solveFriends4(["AA", "A1"]), "bad-tile", /rows\[1\]\[1\].*"1"/],
  ["a letter outside ASCII", () => solveFriends4(["AA", "Aé"]), "bad-tile", /é/],
  ["two letters in a tile", () => solveFriends4([["A", "BC"]]), "bad-tile", /BC/],
  ["a board too wide", () => solveFriends4(["A".repeat(4097)]), "limit", /4,096/],
  ["a trace too large", () => solveFriends4(Array(1001).fill("A".repeat(1000)), { trace: true }), "limit", /1,000,000/],
  ["turns for friends4", () => solveFriends4(["A"], { turns: 3 }), "bad-argument", /turns/],
  ["bytes for useWasm", () => useWasm(new Uint8Array(8)), "bad-argument", /WebAssembly.Module/],
  ["more colours than letters", () => generateFriends4({ colors: 53 }), "limit", /52/],
])("%s is refused, and the next call is right", (_, call, code, message) => {
  const error = errorOf(call);
  expect(error).toBeInstanceOf(TilefallError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect([solveGarage(SAMPLE).score, solveFriends4(["AA", "AA"]).score]).toEqual([15, 4]);
});

test("the kernel takes exactly the characters that are cells", () => {
  for (let code = 0; code < 300; code++) {
    const character = String.fromCharCode(code);
    const solve = () => solveFriends4([`AA${character}`, "AAB"], { engine: "wasm" }).score;
    if (/[A-Za-z.-]/.test(character)) expect(solve()).toBe(4);
    else expect(errorOf(solve).code).toBe("bad-tile");
  }
});

test("the largest board cascades", () => {
  expect(solveFriends4(Array(4096).fill("A".repeat(4096))).score).toBe(4096 ** 2);
});

test("the caller's arrays are never changed", () => {
  const frozen = (rows) => Object.freeze(rows.map((row) => Object.freeze(row)));
  const puzzle = Object.freeze({
    visibleRows: 2,
    rows: frozen([
      [1, 2],
      [null, 1],
      [1, 1],
    ]),
  });
  expect(solveGarage(puzzle, { verify: true }).score).toBe(10);
  expect(createGarageGame(puzzle).play({ row: 0, col: 0 }).score).toBe(8);
  expect(
    solveFriends4(
      frozen([
        ["A", "A"],
        [null, "A"],
        ["A", "B"],
      ]),
      { verify: true },
    ).score,
  ).toBe(0);
});

test("memory is flat over 100,000 mixed calls", () => {
  const { stdout } = runScript(
    `import { generateFriends4, generateGarage, solveFriends4, solveGarage } from "tilefall";
    const calls = [
      (seed) => solveGarage(generateGarage({ size: 1 + (seed % 4), seed })),
      (seed) => solveFriends4(generateFriends4({ size: 2 + (seed % 7), colors: 2, seed }), { trace: true }),
      (seed) => solveGarage("2 1 1 " + seed),
      (seed) => solveFriends4(["AA", "A" + (seed % 10)]),
      (seed) => solveGarage(generateGarage({ size: 3, colors: 1e9, seed }), { turns: 5, maxPositions: 50 }),
    ];
    function memoryAfter(count) {
      for (let seed = 0; seed < count; seed++) try { calls[seed % 5](seed); } catch (error) { if (!error.code) throw error; }
      gc(); gc();
      return process.memoryUsage().heapUsed + process.memoryUsage().external;
    }
    const warm = memoryAfter(5000);
    console.log(memoryAfter(100000) - warm);`,
    ["--expose-gc"],
  );
  expect(Number.parseInt(stdout, 10)).toBeLessThan(2 ** 20);
});

describe("a game", () => {
  const start = createGarageGame(SAMPLE);

  test("played by its hints reaches the optimum", () => {
    let game = start;
    while (game.turnsLeft > 0) game = game.play(solveGarage(game.puzzle, { turns: game.turnsLeft }).moves[0]);
    expect([game.score, game.moves()]).toEqual([15, []]);
    expect(() => game.play({ row: 0, col: 0 })).toThrow(/no turn is left/);
  });

  test("never changes, and any cell of a group plays it", () => {
    const next = start.play({ row: 0, col: 1 });
    expect(next.puzzle).toEqual({
      visibleRows: 2,
      rows: [
        [null, null],
        [1, 1],
        [2, 2],
        [1, 1],
        [3, 3],
        [1, 2],
      ],
    });
    expect([next.score, next.turnsLeft, start.score, start.turnsLeft, start.moves().length]).toEqual([4, 2, 0, 3, 3]);
    expect(() => next.puzzle.rows[1].fill(9)).toThrow(TypeError);
  });

  test.each([
    [{ row: 2, col: 0 }, "illegal-move"],
    [{ row: 0, col: -1 }, "illegal-move"],
    [{ row: 0.5, col: 0 }, "bad-argument"],
    [undefined, "bad-argument"],
  ])("refuses %j", (cell, code) => {
    expect(errorOf(() => start.play(cell)).code).toBe(code);
  });
});

test("a seed always gives the same puzzle", () => {
  expect(generateGarage({ size: [1, 4], colors: 9, turns: 2, seed: 7 })).toMatchInlineSnapshot(`
    {
      "rows": [
        [
          6,
          2,
          1,
          4,
        ],
        [
          8,
          3,
          4,
          1,
        ],
      ],
      "visibleRows": 1,
    }
  `);
  expect(generateFriends4({ size: [2, 5], seed: 2 ** 40 })).toMatchInlineSnapshot(`
    [
      "ABBAA",
      "CADBC",
    ]
  `);
});
