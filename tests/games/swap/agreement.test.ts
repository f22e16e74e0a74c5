// The swap kernel against the reference.

import { describe, expect, test } from "vitest";
import { solveSwapRival } from "../../../bench/games/swap/rival.js";
import { createRandom, makeGrid, pick } from "../../../src/core/random.js";
import { createSwapGame, generateSwap, solveSwap } from "../../../src/index.js";
import { playCells } from "../../../src/search/game.js";
import { startOf } from "../../../src/swap/game.js";
import { SwapSession } from "../../../src/swap/wasm.js";
import { IS_LONG, IS_SWEEP, loadCases } from "../../support/helpers.js";
import { forPuzzles, forSeeds } from "../../support/properties.js";
import { randomPuzzle, randomRules, smallCase } from "./samples.js";

const RUNS = IS_LONG ? 50 : 1;

describe.each(["wasm", "reference"])("%s", (engine) => {
  // The reference takes half a minute on a board of the full size.
  const cases = loadCases("swap").filter(({ level }) => IS_SWEEP || engine === "wasm" || level.visibleRows < 16);
  test.each(cases)("$name", ({ level, moveCount, name, ...expected }) => {
    const result = solveSwap(level, { engine, timeLimitMs: Infinity });
    expect(result).toMatchObject({ ...expected, optimal: true, engine });
    expect(result.moves.at(-1)?.rounds).not.toBe(0);
    expect(createSwapGame(level).moves()).toHaveLength(moveCount);
  });
});

/** Every line, with nothing passed over. */
const bestWorth = (position) =>
  Math.max(position.worth, ...position.moves().map((move) => bestWorth(position.play(move))));

function searched(start, pruning) {
  const session = new SwapSession(start, 0, pruning);
  session.playGreedily([]);
  const firstMoves = session.wasm.beginSearch(-Infinity);
  while (!session.isTrivial && !session.runExact(Infinity));
  const { best } = session;
  session.close();
  return { firstMoves, best };
}

test.each([
  ["no pruning", 0],
  ["Seen", 1],
  ["LastMoveRemoves", 2],
  ["StuckColors", 4],
  ["every rule", -1],
])("with %s, the search finds the best of all lines", (_, pruning) => {
  forPuzzles(250 * RUNS, smallCase, ({ puzzle, options }) => {
    const start = startOf(puzzle, options);
    const { firstMoves, best } = searched(start, pruning);
    expect([best.worth, playCells(start, best.cells).end.worth]).toEqual([bestWorth(start), best.worth]);
    if (pruning === 0 && options.turns > 0) expect(firstMoves).toBe(start.moves().length);
  });
});

test("pruning changes no answer, at depths that the reference cannot reach", () => {
  forSeeds(60 * RUNS, (random) => {
    const rules = randomRules(random);
    const puzzle = randomPuzzle(random, 3 + random(2), 4 + random(2), pick(random, [0, 20]), rules);
    const start = startOf(puzzle, { rules, turns: rules.swaps === "sideways" ? 4 : 6 });
    expect(searched(start, -1).best.worth).toBe(searched(start, 0).best.worth);
  });
});

test("a long random line on a full-size board is worth the same on both engines", () => {
  forSeeds(40 * RUNS, (random) => {
    const rules = randomRules(random);
    const start = startOf(randomPuzzle(random, 9 + random(8), 9 + random(8), random(40), rules, 4), {
      rules,
      turns: 6,
    });
    const line = [];
    for (let at = start; !at.isOver; at = at.play(line.at(-1))) line.push(pick(random, at.moves()));
    const session = new SwapSession(start);
    session.playGreedily(line);
    const worths = Array.from(
      { length: line.length + 1 },
      (_, moves) => playCells(start, line.slice(0, moves)).end.worth,
    );
    expect(session.worth).toBe(Math.max(...worths));
    session.close();
  });
});

test("with no limit on turns, both engines prove a small sideways game, even one that cannot be cleared", () => {
  forSeeds(40 * RUNS, (random) => {
    const rules = { ...randomRules(random), swaps: "sideways" };
    const puzzle = randomPuzzle(random, 2, 3 + random(2), 0, rules, 3);
    const [own, plain] = ["wasm", "reference"].map((engine) => solveSwap(puzzle, { rules, turns: Infinity, engine }));
    expect([own.score, own.optimal, plain.optimal]).toEqual([plain.score, true, true]);
  });
});

function withWaitingRows(seed, rows) {
  const random = createRandom(seed);
  return { visibleRows: 8, rows: [...makeGrid(rows, 8, () => 1 + random(6)), ...generateSwap({ seed }).rows] };
}

test.each([1, 2])("over 20 turns, a short search beats a player who always looks two moves ahead: seed %i", (seed) => {
  let game = createSwapGame(withWaitingRows(seed, 200), { turns: 20 });
  const { score } = solveSwap(game.level, { maxPositions: 200_000 });
  while (game.moves().length > 0)
    game = game.play(solveSwap(game.level, { turns: Math.min(2, game.turnsLeft) }).moves[0]);
  expect(score).toBeGreaterThan(game.score);
});

test("the benchmark's rival finds the same scores", () => {
  forSeeds(20, (random) => {
    const [puzzle, turns] = [withWaitingRows(random(1e9), random(20)), 1 + random(3)];
    expect(solveSwapRival(puzzle.rows, 8, turns).score).toBe(solveSwap(puzzle, { turns }).score);
  });
});
