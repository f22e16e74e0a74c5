// The benchmark's honesty, not its figures.

import { expect, test } from "vitest";
import { longCascade } from "../bench/games/cascade/boards.js";
import { solveMatchRival } from "../bench/games/cascade/match-rival.js";
import { solveFriends4Rival } from "../bench/games/cascade/rival.js";
import { samePruningKernel } from "../bench/games/garage/engines.js";
import { solveGarageRival } from "../bench/games/garage/rival/search.js";
import { measure } from "../bench/measure.js";
import { solveCascade, solveFriends4, solveGarage } from "../src/index.js";
import { randomFriends4, randomRows } from "./games/cascade/samples.js";
import { randomGarage, smallProblem } from "./games/garage/samples.js";
import { forSeeds } from "./support/properties.js";

test.each([
  { turns: 2, side: 16, boards: 200 },
  { turns: 3, side: 16, boards: 400 },
  { turns: 4, side: 10, boards: 150 },
  { turns: 5, side: 6, boards: 150 },
  { turns: 9, side: 3, boards: 100 },
])("at $turns turns, the rival and wasm find one score in the same number of positions", ({ turns, side, boards }) => {
  forSeeds(boards, (random) => {
    const visibleRows = 1 + random(side);
    const puzzle = randomGarage(random, visibleRows, 1 + random(side), visibleRows * (1 + random(turns)));
    const { score, positions } = samePruningKernel(puzzle, turns)();
    expect(solveGarageRival(puzzle, turns)).toEqual({ score: Math.max(0, score), positions });
  });
});

test("the rival agrees with the library from no turns up, and refuses a board that it has no room for", () => {
  forSeeds(300, (random) => {
    const { puzzle, turns } = smallProblem(random);
    expect(solveGarageRival(puzzle, turns).score).toBe(solveGarage(puzzle, { turns }).score);
  });
  expect(() => solveGarageRival({ visibleRows: 1, rows: [Array(17).fill(1)] }, 3)).toThrow("has room for");
});

test.each([4, 8, 12, 32])("the long cascade of side %i loses one square a round", (side) => {
  const board = longCascade(side, side).map((row) => row.map((color) => "ABCDEF"[color - 1]).join(""));
  const rounds = ((side - 1) * side) / 4;
  expect(solveFriends4(board, { engine: "reference" })).toMatchObject({ rounds, score: 4 * rounds });
});

test("the rival's cascade agrees with the reference", () => {
  forSeeds(400, (random) => {
    const board = randomFriends4(random, 1 + random(40), 1 + random(40)).map((row) => row.replace(/[.-]/g, "B"));
    expect(solveFriends4Rival(board)).toBe(solveFriends4(board, { engine: "reference" }).score);
  });
});

test("the rival for groups and lines gives the reference's score and board", () => {
  forSeeds(400, (random) => {
    const rows = randomRows(random, 1 + random(20), 1 + random(20), [1, 2, 3]);
    const rules = { match: random(2) ? "group" : "line", size: 2 + random(5) };
    expect(solveCascade(rows, { rules, engine: "reference" })).toMatchObject(solveMatchRival(rows, rules));
  });
});

test("nothing is timed unless the answers, and the positions under equal pruning, agree", async () => {
  const race = (...answers) => ({
    name: "row",
    contenders: () =>
      answers.map((answer, index) => ({ name: `engine ${index}`, pruning: "same", works: [() => answer] })),
  });
  const effort = { laps: 1, lapMs: 1 };
  await expect(measure(race({ score: 1 }, { score: 2 }), effort)).rejects.toThrow("engine 1 answers 2");
  await expect(measure(race({ score: 1, positions: 5 }, { score: 1, positions: 6 }), effort)).rejects.toThrow(
    "searches 6",
  );
  expect(await measure(race({ score: 1, positions: 5 }), effort)).toMatchObject({
    timings: [{ engine: "engine 0", positions: 5 }],
  });
});
