// The released wasm against the reference, through the library. `npm run soak` runs it at length.

import { expect, test } from "vitest";
import { pick } from "../../../src/core/random.js";
import { solveCascade, solveFriends4 } from "../../../src/index.js";
import { IS_LONG } from "../../support/helpers.js";
import { forPuzzles, forSeeds, SEED } from "../../support/properties.js";
import { chainedFriends4, randomFriends4, randomRows, randomRules, withGaps } from "./samples.js";

function expectAgreement({ puzzle, trace = true }) {
  expect(solveFriends4(puzzle, { engine: "wasm", verify: true, trace }).checked).toBe("solved");
}

test("every size up to 35 x 35, with its trace", () => {
  for (let height = 1; height <= 35; height++) {
    for (let width = 1; width <= 35; width++) {
      const make = (random) => ({ puzzle: randomFriends4(random, height, width) });
      forPuzzles(IS_LONG ? 10 : 1, make, expectAgreement, SEED + 35 * height + width);
    }
  }
});

test("columns of many words", () => {
  const make = (random) => ({
    puzzle: randomFriends4(random, 30 + random(200), 2 + random(20)),
    trace: random(2) === 0,
  });
  forPuzzles(IS_LONG ? 3000 : 200, make, expectAgreement);
});

test("cascades in which few columns change, with and without gaps", () => {
  const make = (random) => {
    const height = pick(random, [8, 16, 32, 64, 96]) + random(3) - 1;
    const width = pick(random, [3, 6, 16, 32, 64]) + random(3) - 1;
    const rows = chainedFriends4(random, height, width, 1 + random(16));
    return { puzzle: random(3) === 0 ? withGaps(random, rows) : rows };
  };
  forPuzzles(IS_LONG ? 1000 : 100, make, expectAgreement);
});

test("long cascades", () => {
  let mostLaps = 0;
  forSeeds(IS_LONG ? 300 : 15, (random) => {
    const puzzle = chainedFriends4(random, 100 + random(60), 2 + random(8), 80);
    expectAgreement({ puzzle });
    mostLaps = Math.max(mostLaps, solveFriends4(puzzle).rounds);
  });
  expect(mostLaps).toBeGreaterThan(50);
});

test("what an earlier board left in memory makes no square", () => {
  const make = (random) => ({ puzzle: randomFriends4(random, 1 + random(70), 1 + random(20)) });
  forPuzzles(IS_LONG ? 1000 : 50, make, (drawn) => {
    solveFriends4(Array(100).fill("A".repeat(100)));
    expectAgreement(drawn);
  });
});

// Some are alike in one byte, and one is too large for two.
const PALETTES = [
  [0, 1],
  [1, 2, 3],
  [1, 2, 3, 4],
  [0, 1, 2, 3, 4, 5],
  [1, 2, 3, null],
  [1, 257, 255, 511],
  [255, 65_534, null],
  [2 ** 40, "red", 0],
];

test.each([
  ["small boards", 3000, (random) => [1 + random(14), 1 + random(14)]],
  ["columns of many words", 500, (random) => [28 + random(110), 1 + random(12)]],
  ["wide boards", 200, (random) => [1 + random(36), 14 + random(80)]],
])("any rules and gaps, on %s", (_, count, shapeOf) => {
  const make = (random) => ({
    puzzle: randomRows(random, ...shapeOf(random), pick(random, PALETTES)),
    rules: randomRules(random),
  });
  forPuzzles(IS_LONG ? 20 * count : count, make, ({ puzzle, rules }) => {
    const { score, rounds, board } = solveCascade(puzzle, { rules, engine: "wasm", verify: true, trace: true });
    // With neither a trace nor a check, the tiles go to the kernel as they are.
    expect(JSON.stringify(solveCascade(puzzle, { rules }))).toBe(
      JSON.stringify({ score, rounds, board, engine: "wasm", checked: "none" }),
    );
  });
});

test("a board on which every column has hundreds of colours", () => {
  forSeeds(5, (random) => {
    const puzzle = randomRows(random, 600, 8, [...Array(3000).keys()]);
    expect(solveCascade(puzzle, { rules: randomRules(random), verify: true }).checked).toBe("solved");
  });
});
