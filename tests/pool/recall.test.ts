// A search that has taken every thread gives one up when a call is waiting.

import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { generateCollapse, generateGarage, solveCollapse, solveGarage } from "../../dist/index.js";
import { createPool } from "../../dist/worker.js";
import { SAMPLE } from "../support/helpers.js";

function openPool() {
  const pool = createPool({ threads: 2 });
  onTestFinished(() => pool.close());
  return pool;
}

test.each([
  ["samegame", generateCollapse({ seed: 1 }), { timeLimitMs: 100_000 }],
  ["samegame", generateCollapse({ seed: 1 }), { timeLimitMs: 100_000, rankMoves: true }],
  ["garage", generateGarage({ turns: 20, seed: 1 }), { turns: 20, timeLimitMs: Infinity }],
])("small calls are answered while %s is searched: %#", async (game, puzzle, options) => {
  const [pool, stop] = [openPool(), new AbortController()];
  const search = pool.solve(game, puzzle, { ...options, signal: stop.signal }).catch(({ name }) => name);
  for (const pause of [800, 100]) {
    await setTimeout(pause);
    expect(await Promise.race([search, pool.solve("garage", SAMPLE)])).toMatchObject({ score: 15 });
  }
  stop.abort();
  expect(await search).toBe("AbortError");
});

test.each([
  ["garage", solveGarage, generateGarage({ size: 13, turns: 5, seed: 1 }), { turns: 5 }],
  ["garage", solveGarage, generateGarage({ size: 10, turns: 5, seed: 2 }), { turns: 5, rankMoves: true }],
  ["former", solveCollapse, generateCollapse({ size: [9, 8], colors: 4, seed: 2 }), { rules: "former" }],
])("a proof of %s whose helper is recalled again and again is the same: %#", async (game, solve, puzzle, given) => {
  const [pool, options] = [openPool(), { ...given, timeLimitMs: Infinity }];
  let result: unknown;
  const search = pool.solve(game, puzzle, options).then((found) => {
    result = found;
  });
  while (!result) await Promise.race([search, setTimeout(30)]).then(() => pool.solve("garage", SAMPLE));
  const { score, ranking } = solve(puzzle, options);
  expect([result.score, result.optimal]).toEqual([score, true]);
  expect(result.ranking?.map((entry) => entry.score)).toEqual(ranking?.map((entry) => entry.score));
});
