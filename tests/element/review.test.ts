import { expect, test, vi } from "vitest";
import { Model } from "../../apps/element/model.js";
import { createCollapseGame, generateCollapse } from "../../src/index.js";

// Positions stand in for time, so that the searches repeat.
vi.mock("../../apps/element/solver.js", async (original) => {
  const solver = await original();
  const runOnWorkers = async (job, limitMs) =>
    solver.runHere({ ...job, options: { ...job.options, maxPositions: 100 * limitMs } });
  return { ...solver, runOnWorkers };
});

test("the move that leaves the best line is not blamed for what a long search gained", async () => {
  const puzzle = generateCollapse({ seed: 1 });
  const host = { timeLimitMs: () => 20_000, onChange: () => undefined };
  const model = new Model({ game: "samegame", input: puzzle, options: {} }, host);
  model.setPaused(false);
  model.act("solve");
  await expect.poll(() => model.shown).toBeDefined();
  model.act("resume");
  for (let game = createCollapseGame(puzzle); game.moves().length > 0; game = game.play(game.moves()[0]))
    model.choose(game.moves()[0]);
  await expect.poll(() => model.review).toBeDefined();
  const { review } = model;
  expect(review.isProven).toBe(false);
  expect(review.worst.after.score).toBeLessThan(review.worst.before.score);
  expect(review.worst.turn).toBeGreaterThan(0);

  // Nor does a look at the best line change the verdict.
  model.act("line");
  model.act("resume");
  expect(model.review).toBe(review);
});

test.each([1, 2, 3])(
  "after a full game by hints with one move of the player's own, that move is named: board %i",
  async (seed) => {
    const host = { timeLimitMs: () => 0, onChange: () => undefined };
    const model = new Model({ game: "samegame", input: generateCollapse({ seed }), options: {} }, host);
    model.setPaused(false);
    const promises = [];
    while (!model.own.scene.isOver) {
      model.act("hint");
      await expect.poll(() => model.hint, { interval: 1 }).toBeDefined();
      promises.push(model.hint.reach.score);
      const largest = model.own.scene.moves().reduce((best, move) => (move.score > best.score ? move : best));
      model.choose(model.own.turn === 30 ? largest : model.hint.step.move);
    }
    await expect.poll(() => model.review).toBeDefined();
    const { turn, before, after } = model.review.worst;
    expect(model.score).toBeLessThan(promises[30]);
    expect(turn).toBe(30);
    expect(before.score).toBeGreaterThanOrEqual(promises[30]);
    expect(after.score).toBeGreaterThanOrEqual(model.score);
  },
);

test("a hint in mid-level aims at what is still to collect", async () => {
  const input = { visibleRows: 1, rows: [[..."RRGGRRBBYYRR"]], rules: { collect: { R: 2, B: 2 } } };
  const model = new Model(
    { game: "collapse", input, options: {} },
    { timeLimitMs: () => 0, onChange: () => undefined },
  );
  for (const col of [2, 0]) model.choose({ row: 0, col });
  model.setPaused(false);
  model.act("hint");
  await expect.poll(() => model.hint).toMatchObject({ step: { move: { col: 6 } }, reach: { score: 3, missing: 0 } });
});
