// The released wasm against the reference, through the library. `npm run soak` runs it at length.

import { expect, test } from "vitest";
import { pick } from "../../../src/core/random.js";
import { solveFriends4 } from "../../../src/index.js";
import { IS_LONG } from "../../support/helpers.js";
import { forPuzzles, forSeeds, SEED } from "../../support/properties.js";
import { chainedFriends4, randomFriends4, withGaps } from "./samples.js";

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
  let mostRounds = 0;
  forSeeds(IS_LONG ? 300 : 15, (random) => {
    const puzzle = chainedFriends4(random, 100 + random(60), 2 + random(8), 80);
    expectAgreement({ puzzle });
    mostRounds = Math.max(mostRounds, solveFriends4(puzzle).rounds);
  });
  expect(mostRounds).toBeGreaterThan(50);
});

test("what an earlier board left in memory makes no square", () => {
  const make = (random) => ({ puzzle: randomFriends4(random, 1 + random(70), 1 + random(20)) });
  forPuzzles(IS_LONG ? 1000 : 50, make, (drawn) => {
    solveFriends4(Array(100).fill("A".repeat(100)));
    expectAgreement(drawn);
  });
});
