import { expect, test } from "vitest";
import { CollapseSession } from "../../../src/collapse/wasm.js";
import { pick } from "../../../src/core/random.js";
import { generateCollapse } from "../../../src/index.js";
import { forSeeds } from "../../support/properties.js";
import { pose } from "./brute-force.js";
import { randomPuzzle, randomRules } from "./samples.js";

/** Anneals greedy play, and gives the worth before and the line after. */
function anneal(problem, { work, seed = 1, maxPositions = Infinity, forceLarge = false }) {
  const session = new CollapseSession(problem.start, { forceLarge });
  const pass = { kind: "annealing", work, heat: 1, seed };
  session.playGreedily([]);
  const before = session.worth;
  session.beginPass(pass);
  while (session.positions < maxPositions && !session.runPass(pass, maxPositions));
  const { best, positions } = session;
  session.close();
  return { before, best, positions };
}

function someProblem(random) {
  const [height, width] = random(4) ? [2 + random(9), 2 + random(9)] : [1 + random(30), 1 + random(20)];
  const puzzle = randomPuzzle(random, height, width, pick(random, [0, 0, 5, width < 4 ? 400 : 20]));
  return pose(puzzle, { rules: randomRules(random), turns: random(2) ? undefined : 1 + random(20) });
}

test("under any rules, the line is legal, ends the game, and is worth what it says and no less than before", () => {
  forSeeds(300, (random) => {
    const problem = someProblem(random);
    const { before, best } = anneal(problem, { work: 20_000, seed: random(1e9), forceLarge: random(4) === 0 });
    const { end } = problem.replay(best.cells);
    expect([end.worth, end.moves().length]).toEqual([best.worth, 0]);
    expect(best.worth).toBeGreaterThanOrEqual(before);
  });
});

test("it stops at the very position that it is told, and a larger count is never worse", () => {
  forSeeds(20, (random) => {
    const problem = pose(generateCollapse({ size: 10, seed: random(1e9) }), {});
    const counts = [500, 5000, 20_000].map((count) => count + random(100));
    const runs = counts.map((maxPositions) => anneal(problem, { work: 1e6, maxPositions }));
    const worths = runs.map(({ best }) => best.worth);
    expect([runs.map(({ positions }) => positions), worths]).toEqual([counts, worths.toSorted((a, b) => a - b)]);
  });
});

test.each([
  ["SameGame", {}, 12],
  ["a list of points", { rules: { points: [0, 1, 4, 12, 30, 20] } }, 12],
  ["a large board", { rules: { points: "n^2", columns: "close" } }, 18],
])("it lifts greedy play by a fifth, for %s", (_, options, size) => {
  const runs = [1, 2, 3].map((seed) => anneal(pose(generateCollapse({ size, seed }), options), { work: 1e6 }));
  const total = (worthOf) => runs.reduce((sum, run) => sum + worthOf(run), 0);
  expect(total(({ best }) => best.worth)).toBeGreaterThan(1.2 * Math.abs(total(({ before }) => before)));
});
