import { expect, test } from "vitest";
import { pick } from "../../../../src/core/random.js";
import { generateCollapse, rateLevel } from "../../../../src/index.js";
import { marginOf, replayGame } from "../../../../src/levels/rate.js";
import { wasmSeries } from "../../../../src/levels/wasm.js";
import { errorOf, IS_LONG } from "../../../support/helpers.js";
import { forPuzzles } from "../../../support/properties.js";
import { pose } from "../brute-force.js";
import { randomPuzzle, randomRules } from "../samples.js";

const PLAYERS = ["random", "greedy", "casual", "planner"];

function randomLevel(random) {
  const [long, short] = [pick(random, [1 + random(9), 16, 17, 40, 64]), 1 + random(3)];
  const sides = pick(random, [
    [long, short],
    [short, long],
    [2 + random(6), 2 + random(6)],
  ]);
  const puzzle = randomPuzzle(random, ...sides, random(2) * random(long > 16 ? 70 : 20));
  const turns = long > 16 || random(2) ? random(9) : undefined;
  return { puzzle, options: { rules: randomRules(random), turns, shuffle: random(2) === 0, seed: random(1000) } };
}

test.each(PLAYERS)("both engines play the same %s games", (player) => {
  forPuzzles((IS_LONG ? 100 : 1) * (player === "planner" ? 120 : 250), randomLevel, ({ puzzle, options }) => {
    const on = (engine) => rateLevel(puzzle, { ...options, player, games: 3, engine });
    expect(on("wasm")).toEqual({ ...on("reference"), engine: "wasm" });
  });
});

test.each([
  // One of three moves wins, whatever its size.
  ["random", { rules: { collect: { A: 2 } }, turns: 1, rows: ["AABBBBCC"] }, 1 / 3],
  ["greedy", { rules: { collect: { A: 2 } }, turns: 1, rows: ["AABBBBCC"] }, 1],
  ["casual", { rules: { collect: { A: 2 } }, turns: 1, rows: ["AABBBBCC"] }, 2 / 3],
  // Only taking B first joins the As.
  ["greedy", { rules: { points: "n^2", target: 29, columns: "close" }, rows: ["AAABBAA"] }, 0],
  ["planner", { rules: { points: "n^2", target: 29, columns: "close" }, rows: ["AAABBAA"] }, 1],
  // The planner cannot know which pair has the Cs above it.
  ["planner", { rules: { collect: { C: 2 } }, turns: 2, visibleRows: 1, rows: ["CCDE", "AABB"] }, 1 / 2],
])("a %s player wins as often as its rule says: %#", (player, level, chance) => {
  const { winRate, margin } = rateLevel(level, { player });
  expect(Math.abs(winRate - chance)).toBeLessThan(2 * margin);
});

test("a shuffle deals each order of the waiting tiles as often, and leaves the visible ones", () => {
  const level = { rules: { collect: { B: 2 } }, turns: 2, visibleRows: 1, rows: ["BB", "CD", "AA"] };
  expect(rateLevel(level).winRate).toBe(0);
  expect(rateLevel(level, { shuffle: true }).winRate).toBeCloseTo(1 / 6, 1.6);
});

test("a rating has its percentiles, its wins by moves and a margin that is never 0", () => {
  const rating = rateLevel({ rules: "former", turns: 3, rows: ["A", "B", "A"] }, { player: "random", games: 3000 });
  expect(rating).toMatchObject({ games: 3000, winRate: 1, winsBy: [0, 0, expect.closeTo(1 / 3, 1.3), 1] });
  expect([rating.percentiles.length, rating.percentiles[0], rating.percentiles[100]]).toEqual([101, 2, 3]);
  expect(rating.margin).toBeCloseTo(0.00128, 5);
  expect(rateLevel(["AA"])).not.toHaveProperty("winsBy");
});

test.each([0.02, 0.1, 0.5, 0.95])(
  "in ratings of 60 games, the margin holds a true rate of %f at least 94 times in 100",
  (rate) => {
    // The margin depends only on the count of wins, so its cover is a binomial sum.
    let [cover, chance] = [0, (1 - rate) ** 60];
    for (let wins = 0; wins <= 60; wins++) {
      if (Math.abs(wins / 60 - rate) <= marginOf(wins / 60, 60)) cover += chance;
      chance *= ((60 - wins) / (wins + 1)) * (rate / (1 - rate));
    }
    expect(cover).toBeGreaterThan(0.94);
  },
);

test("a time limit ends a rating with the games that are over, which are those of a shorter one", () => {
  const level = generateCollapse({ seed: 1 });
  const cut = rateLevel(level, { games: 1_000_000, timeLimitMs: 0 });
  expect(cut.games).toBeLessThan(1000);
  expect(cut).toEqual(rateLevel(level, { games: cut.games }));
});

test("the planner's table of positions changes no game", () => {
  forPuzzles(25, randomLevel, ({ puzzle, options }) => {
    const on = (engine) => rateLevel(puzzle, { ...options, shuffle: false, games: 12, engine });
    expect(on("wasm")).toEqual({ ...on("reference"), engine: "wasm" });
  });
});

test("the seed alone decides a rating", () => {
  const rate = (seed) => rateLevel(generateCollapse({ seed: 1 }), { games: 50, seed }).percentiles;
  expect([rate("7"), rate(undefined)]).toEqual([rate(7), rate(0)]);
  expect(rate("2027-01-01")).not.toEqual(rate("2027-01-02"));
});

test("a game that the reference scores otherwise is a disagreement", () => {
  const plan = { start: pose(["AABB"], { rules: {} }).start, player: "casual", games: 1, seed: 0, shuffle: false };
  const series = wasmSeries(plan);
  series.play();
  expect(replayGame(plan, series, 0).end.score).toBe(4);
  for (const fault of [{ scoreOf: () => 5 }, { isWon: () => false }])
    expect(errorOf(() => replayGame(plan, { ...series, ...fault }, 0)).code).toBe("disagreement");
});

test.each([
  [{ player: "expert" }, ["player"]],
  [{ games: 0 }, ["games"]],
  [{ games: 1e7 }, ["games"]],
  [{ seed: 0.5 }, ["seed"]],
  [{ shuffle: "yes" }, ["shuffle"]],
  [{ timeLimitMs: -5 }, ["timeLimitMs"]],
  [{ rules: { collect: { R: -1 } } }, ["rules", "collect", "R"]],
  [{ rules: { goal: "clear", target: 5 } }, ["rules", "target"]],
])("%j is refused, with its path", (options, path) => {
  expect(errorOf(() => rateLevel(["AA"], options)).path).toEqual(path);
});
