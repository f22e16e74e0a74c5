import { expect, test } from "vitest";
import { pick } from "../../../../src/core/random.js";
import { createCollapseGame, generateLevel, rateLevel, solveCollapse } from "../../../../src/index.js";
import { errorOf, IS_SWEEP } from "../../../support/helpers.js";
import { forSeeds } from "../../../support/properties.js";

const BLAST = { rules: { collect: { R: 20, B: 15 }, stone: "X" }, size: 9, colors: 4, stones: 6, refill: true };

const isWonBy = ({ level, moves }) =>
  moves.reduce((game, move) => game.play(move), createCollapseGame(JSON.stringify(level))).won;
const countOf = ({ rows }, color) => rows.flat().filter((tile) => tile === color).length;
const colorsOf = ({ rows }) => [...new Set(rows.flat())].sort();
const joinedTiles = (level) =>
  createCollapseGame(level)
    .moves()
    .flatMap(({ cells }) => cells).length;

test("under any rules, a level is full, has its stones and is won by its line", () => {
  forSeeds(60, (random) => {
    const stones = random(2) * random(4);
    const goal = pick(random, [{ goal: "clear" }, {}, { target: 25 }, { collect: { 1: 6, 2: 5 } }]);
    const rules = { minGroup: 1 + random(3), columns: pick(random, ["stay", "close"]), stone: 0, ...goal };
    const size = [6 + random(3), 6 + random(3)];
    const refill = ("target" in goal || "collect" in goal) && random(2) === 0;
    const turns = refill || random(2) ? 12 + random(9) : undefined;
    const made = generateLevel({ rules, size, colors: 2 + random(4), stones, refill, turns, seed: random(1000) });
    const { rows, visibleRows } = made.level;
    expect([visibleRows, rows[0].length, rows.length, "refill" in made.level]).toEqual([...size, size[0], refill]);
    expect([made.level.turns, countOf(made.level, 0), countOf(made.level, null)]).toEqual([turns, stones, 0]);
    expect(isWonBy(made)).toBe(true);
  });
});

test.each([
  [{ size: 10, colors: 8 }],
  [{ size: 10, colors: 8, rules: { goal: "clear" } }],
  [{ size: 10, colors: 8, stones: 10, rules: { goal: "clear", stone: "X" } }],
])("a board that is built backwards looks random, and greedy play seldom finds the way: %j", (options) => {
  for (const seed of [1, 2, 3]) {
    const made = generateLevel({ ...options, seed });
    expect([isWonBy(made), colorsOf(made.level).length]).toEqual([true, options.stones ? 9 : 8]);
    // On a random board, about 38 tiles have a like neighbour.
    expect(joinedTiles(made.level)).toBeLessThan(60);
    expect(rateLevel(made.level, { player: "greedy", games: 500 }).winRate).toBeLessThan(0.05);
  }
});

test.each([
  [{ ...BLAST, winRate: 0.15 }],
  [{ ...BLAST, winRate: 0.5, player: "greedy" }],
  [{ ...BLAST, winRate: 0.85 }],
  [{ ...BLAST, winRate: 0.15, turns: 6 }],
  [{ ...BLAST, winRate: 0.85, turns: 15, player: "casual" }],
  [{ size: 6, winRate: 0.5 }],
  [{ rules: { points: "n^2", target: 500 }, size: 7, refill: true, winRate: 0.5 }],
  [{ rules: "former", winRate: 0.5 }],
])("it meets its win rate, on other games than it tried: %j", (options) => {
  const made = generateLevel({ ...options, seed: 1 });
  const { winRate } = rateLevel(made.level, { player: options.player, seed: "others" });
  expect(Math.abs(winRate - options.winRate)).toBeLessThan(0.05);
  expect([isWonBy(made), made.level.turns]).toEqual([true, options.turns ?? made.level.turns]);
  const shuffled = rateLevel(made.level, { player: options.player, shuffle: true, games: 1000 });
  expect(Math.abs(shuffled.winRate - options.winRate)).toBeLessThan(0.15);
  expect(JSON.stringify(made.level).length).toBeLessThan(1000);
});

test("a hard level is hard for a greedy player too, whatever falls in", () => {
  const { level } = generateLevel({ ...BLAST, winRate: 0.15, seed: 2 });
  expect(rateLevel(level, { player: "greedy", shuffle: true, games: 1000 }).winRate).toBeLessThan(0.35);
});

test("no group at the start holds over a quarter of the board, even with two colours", () => {
  forSeeds(20, (random) => {
    const { level } = generateLevel({ rules: { target: 9 }, size: [6, 9], colors: 2, seed: random(1e9) });
    expect(
      Math.max(
        ...createCollapseGame(level)
          .moves()
          .map(({ cells }) => cells.length),
      ),
    ).toBeLessThanOrEqual(13);
  });
});

test.each([1, 2, 3])("a search wins level %i in no more moves than the luckiest of 2,000 planners", (seed) => {
  const { level } = generateLevel({ ...BLAST, turns: 25, seed });
  const luckiest = rateLevel(level, { player: "planner", games: 2000 }).winsBy.findIndex(Boolean);
  const { won, score } = solveCollapse(level, { maxPositions: 100_000 });
  expect([won, score <= luckiest]).toEqual([true, true]);
});

test("a seed is any string, and decides the level", () => {
  const make = (seed) => generateLevel({ ...BLAST, turns: 12, seed });
  expect(make("2027-01-01")).toEqual(make("2027-01-01"));
  expect(make("2027-01-01").level).not.toEqual(make("2027-01-02").level);
});

test.each([
  [{ rules: { collect: { B: 3 } }, colors: 3 }, ["B", "G", "R"]],
  [{ rules: { collect: { blue: 3 } }, colors: 2 }, ["blue", "red"]],
  [{ rules: { collect: { 7: 3, 1: 2 }, stone: 1 }, colors: 3 }, [1, 2, 3, 7]],
  [{ rules: { collect: { "🍎": 3 } }, colors: ["🍏", "🍎"] }, ["🍎", "🍏"]],
])("the colours take in those to be collected: %j", (options, colors) => {
  expect(colorsOf(generateLevel({ ...options, size: 6, seed: 1 }).level)).toEqual(colors);
});

test.each([
  [{ stones: 2 }, ["stones"]],
  [{ rules: { collect: { X: 5 }, stone: "X" }, stones: 2 }, ["stones"]],
  [{ ...BLAST, stones: 81, turns: 5 }, ["stones"]],
  [{ refill: true, turns: 5 }, ["refill"]],
  [BLAST, ["refill"]],
  [{ ...BLAST, turns: 1000 }, ["turns"]],
  [{ ...BLAST, turns: 5, colors: ["R", "G"] }, ["colors"]],
  [{ colors: ["R", "R"] }, ["colors", 1]],
  [{ colors: ["R", "."] }, ["colors", 1]],
  [{ rules: { collect: { R: 99 } }, size: 9 }, ["rules", "collect"]],
  [{ winRate: 50 }, ["winRate"]],
  [{ games: 5 }, ["games"]],
])("%j is refused, with its path", (options, path) => {
  expect(errorOf(() => generateLevel(options)).path).toEqual(path);
});

test.runIf(IS_SWEEP)("what cannot be had is a limit that says what to ease", () => {
  const { code, message } = errorOf(() =>
    generateLevel({ ...BLAST, rules: { collect: { R: 500 }, stone: "X" }, turns: 2 }),
  );
  expect([code, message]).toEqual(["limit", expect.stringMatching(/more turns.*less to collect/)]);
});
