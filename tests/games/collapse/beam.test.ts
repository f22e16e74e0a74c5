// How good the beam's lines are, at fixed widths and budgets of work.

import { expect, test } from "vitest";
import { drawPuzzle } from "../../../bench/games/collapse/kinds.js";
import { plainBeam } from "../../../bench/games/collapse/plain-beam.js";
import { CollapseSession } from "../../../src/collapse/wasm.js";
import { WEIGHT_PRESETS } from "../../../src/collapse/weights.js";
import { createRandom } from "../../../src/core/random.js";
import { generateCollapse, solveCollapse } from "../../../src/index.js";
import { pose } from "./brute-force.js";

function onePass(seed, weights) {
  const session = new CollapseSession(pose(generateCollapse({ seed }), {}).start);
  const preset = { ...WEIGHT_PRESETS.hoard, weights: { ...WEIGHT_PRESETS.hoard.weights, ...weights } };
  session.beginBeamWith(session.evaluations.of(preset, session.countsAfter(0)), 100, 0, 0);
  while (!session.runBeam(Infinity));
  const { worth } = session;
  session.close();
  return worth;
}

test("a varied pass scores more than a plain one of the same width", () => {
  const total = (weights) => Array.from({ length: 40 }, (_, seed) => onePass(seed, weights)).reduce((a, b) => a + b);
  expect(total({})).toBeGreaterThan(1.08 * total({ sameTiles: 0, sameCounts: 0, sameKept: 0 }));
});

test("waiting rows do not blind it where a single tile is a move", () => {
  const { rows } = generateCollapse({ size: [18, 7], colors: 4, seed: 1 });
  const { score, won } = solveCollapse({ visibleRows: 6, rows }, { rules: "former", maxPositions: 500_000 });
  expect([won, score <= 28]).toEqual([true, true]);
});

test.each([
  ["single tiles, closing", { minGroup: 1, columns: "close", goal: "clear" }, undefined],
  ["pairs", { goal: "clear" }, undefined],
  ["too few turns to clear", { minGroup: 1, goal: "clear" }, 12],
  ["one best size", { minGroup: 1, points: [0, 1, 5, 20, 21] }, undefined],
  ["a point a move", { points: [1] }, undefined],
])("with waiting rows and %s, it does no worse than a plain beam", (_, rules, turns) => {
  const random = createRandom(1);
  let lead = 0;
  for (let board = 0; board < 3; board++) {
    const puzzle = drawPuzzle({ rules, visibleRows: 5, waitingRows: 10, width: 6, colors: 4 }, random);
    const problem = pose(puzzle, { rules, turns });
    const { moves } = solveCollapse(puzzle, { rules, turns, maxPositions: 200_000 });
    lead += problem.replay(moves).end.worth - plainBeam(problem.start, 10).worth;
  }
  expect(lead).toBeGreaterThanOrEqual(0);
});
