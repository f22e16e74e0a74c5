// The pattern databases, on the debug build. `npm run soak` runs it at length.

import { expect, test } from "vitest";
import { WORTH_OF_A_TILE } from "../../../src/collapse/reference.js";
import { CollapseSession } from "../../../src/collapse/wasm.js";
import { makeGrid, pick } from "../../../src/core/random.js";
import { generateCollapse, solveCollapse, useWasm } from "../../../src/index.js";
import { debugModule, IS_LONG } from "../../support/helpers.js";
import { forPuzzles } from "../../support/properties.js";
import { bestEnding, pose } from "./brute-force.js";
import { randomPuzzle } from "./samples.js";

useWasm(debugModule());

const TIMES = IS_LONG ? 100 : 1;
/** Room for no window, for some of three columns, and for all. */
const someRoom = (random) => pick(random, [0, 1500, 3000, 20_000, 2 ** 24, 2 ** 24]);
/** None, or one that ends anywhere in the search. */
const someTrial = (random) => (random(2) ? 0 : 0.001 * 2 ** random(9));

/** Rings, combs and zigzags have the most joins, and so the lowest prices. */
const PATTERNS = [
  (row, col) => row % 2 && col % 2,
  (row, col) => row % 2 && col % 3,
  (row, col) => Number((row + 2 * col) % 4 === 3),
  (row, col) => (row + col) % 2,
  (row) => row % 3,
];

function someBoard(random, height, width) {
  if (random(3)) return randomPuzzle(random, height, width);
  const pattern = pick(random, PATTERNS);
  return {
    visibleRows: height,
    rows: makeGrid(height, width, (row, col) => (random(9) ? pattern(row, col) : random(3))),
  };
}

const drawing = (mostTiles, mostRows) => (random) => {
  const height = 1 + random(mostRows);
  const puzzle = someBoard(random, height, Math.max(2, Math.min(64, Math.floor(mostTiles / height))));
  return { puzzle, turns: random(2) ? undefined : 1 + random(6) };
};

/** Searches to the end, passing over lines that are worth `threshold` or less. The windows serve from the start, unless told. */
function search(start, threshold, settings) {
  const session = new CollapseSession(start, { trialWork: 0, ...settings });
  session.beginBranch([], threshold);
  while (!session.runExact(session.positions + (settings.trialWork ? 3 : Infinity)));
  const { worth, boundOfPruned, positions } = session;
  session.close();
  return { worth, upperBound: Math.max(worth, boundOfPruned), positions };
}

const fewestMoves = (start, settings) => (start.isOver ? 0 : -search(start, Infinity, settings).upperBound);

test("no threshold brings the upper bound below the best line, and one just under it finds that line", () => {
  forPuzzles(150 * TIMES, drawing(11, 7), ({ puzzle, turns }, random) => {
    const { start } = pose(puzzle, { rules: "former", turns });
    if (start.isOver) return;
    const { moves, tilesLeft } = bestEnding(start);
    const worth = -moves - tilesLeft * WORTH_OF_A_TILE;
    const settings = { databaseBytes: someRoom(random), forceLarge: random(4) === 0, trialWork: someTrial(random) };
    for (const threshold of [Infinity, worth + 1, worth])
      expect(search(start, threshold, settings).upperBound).toBeGreaterThanOrEqual(worth);
    expect(search(start, worth - 1, settings).worth).toBe(worth);
  });
});

test("on boards too large to solve, no move lowers the bound by more than one, down to the empty board", () => {
  forPuzzles(12 * TIMES, drawing(40, 16), ({ puzzle }, random) => {
    let { start } = pose(puzzle, { rules: "former" });
    // A bound from other windows, or from none, could be lower by more.
    const settings = { databaseBytes: 2 ** 27 };
    while (start.board.columns.some(({ length }) => length > 10)) start = start.play(pick(random, start.moves()));
    for (let bound = fewestMoves(start, settings); !start.isOver; ) {
      start = start.play(pick(random, start.moves()));
      const next = fewestMoves(start, settings);
      expect(next).toBeGreaterThanOrEqual(bound - 1);
      bound = next;
    }
  });
});

test("larger searches end as they do without windows, whatever a move counts for in tiles", () => {
  forPuzzles(60 * TIMES, drawing(26, 16), ({ puzzle, turns = 5 }, random) => {
    const { start } = pose(puzzle, { rules: "former", turns: Math.min(turns, 4) });
    if (start.isOver) return;
    const { worth } = search(start, -Infinity, { databaseBytes: 0 });
    expect(search(start, worth - 1, { databaseBytes: someRoom(random), trialWork: someTrial(random) }).worth).toBe(
      worth,
    );
  });
});

test("the tallest zigzags, whose prices are the lowest, fit an Int8 and give no false bound", () => {
  const zigzags = [
    (row, col) => Number((row + 2 * col) % 4 === 3),
    (row, col) => Number(col % 2 === 1 && row % 2 === 1),
    (row, col) => Number(col % 2 === 0 && row % 2 === 1),
    (row, col) => Number((row + 2 * col) % 4 === 3) * (1 + (col % 2)),
  ];
  for (const [zigzag, width, turns] of zigzags.flatMap((each) =>
    [2, 3, 5, 7].flatMap((width) => [2, 3].map((turns) => [each, width, turns])),
  )) {
    const { start } = pose({ visibleRows: 16, rows: makeGrid(16, width, zigzag) }, { rules: "former", turns });
    const { worth } = search(start, -Infinity, { databaseBytes: 0 });
    // With no line to beat, a move counts for the most tiles. The debug build asserts the range of every price.
    expect(search(start, -Infinity, {}).worth).toBe(worth);
    expect(search(start, worth - 1, {}).worth).toBe(worth);
    const whole = pose({ visibleRows: 16, rows: makeGrid(16, width, zigzag) }, { rules: "former" }).start;
    expect(fewestMoves(whole, {})).toBeLessThanOrEqual(-search(whole, -Infinity, { databaseBytes: 0 }).worth);
  }
});

test("windows of three columns prune more than those of two, and those more than none", () => {
  const { start } = pose(generateCollapse({ size: [7, 5], colors: 4, seed: 1 }), { rules: "former" });
  const { worth } = search(start, -Infinity, {});
  const [none, pairs, triples] = [0, 15_000, 2 ** 24].map((databaseBytes) => search(start, worth, { databaseBytes }));
  expect(pairs.positions).toBeLessThan(none.positions / 4);
  expect(triples.positions).toBeLessThan(pairs.positions / 2);
});

test("the tables are filled a slice at a time", () => {
  const session = new CollapseSession(
    pose(generateCollapse({ size: [10, 7], colors: 4, seed: 1 }), { rules: "former" }).start,
  );
  session.beginBranch([], Infinity);
  const slices = [];
  for (let isOver = false; !isOver; ) {
    const before = session.work;
    isOver = session.runExact(Infinity);
    slices.push(session.work - before);
  }
  expect(slices.length).toBeGreaterThan(100);
  expect(Math.max(...slices)).toBeLessThan(10_000);
});

test.each([
  [[12, 12], 4, 2],
  [[9, 7], 4, 3],
  [[14, 7], 2, undefined],
])("an easy search of %j with %i colours ends before the tables would be filled", (size, colors, turns) => {
  const puzzle = generateCollapse({ size, colors, seed: 1 });
  const session = new CollapseSession(pose(puzzle, { rules: "former", turns }).start);
  const { moves, optimal } = solveCollapse(puzzle, { rules: "former", turns });
  session.playGreedily(moves);
  const best = session.best;
  session.beginBranch([], Infinity);
  session.adopt(best);
  while (!session.runExact(Infinity));
  expect([optimal, session.boundOfPruned <= best.worth, session.work < 250_000]).toEqual([true, true, true]);
});
