// How a default run spends its time, with a simulated solution on a simulated clock.

import { afterEach, expect, test, vi } from "vitest";
import { GAMES } from "../../apps/games/index.js";
import { Hunt } from "../../apps/stress/hunt.js";
import { JUDGES } from "../../apps/stress/judges/index.js";
import { DEFAULT_CASES } from "../../apps/stress/plan.js";
import { attempt } from "../../apps/stress/solution.js";

vi.mock("../../apps/stress/solution.js");
vi.mock("../../apps/stress/start-failure.js");
vi.mock("node:os", async (original) => ({ ...(await original()), availableParallelism: () => 1 }));
afterEach(() => vi.restoreAllMocks());

/** Both functions take N and the number of colours. */
async function hunt({ takesMs, isWrong = () => false, ...settings }) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.mocked(attempt).mockImplementation(async (_, question, timeoutMs) => {
    const [size, ...tiles] = question.input.trim().split(/\s+/).map(Number);
    const board = [size, new Set(tiles).size];
    const ms = Math.min(timeoutMs, 30 + takesMs(...board));
    now += ms;
    const verdict = ms === timeoutMs ? "timed-out" : isWrong(...board) ? "wrong-answer" : "passed";
    return { verdict, run: { ms } };
  });
  const game = GAMES.garage;
  const solution = { workspace: { killAll() {} } };
  const findings = await new Hunt(game, JUDGES.garage, solution, () => {}).run({
    seed: 1,
    limitSeconds: 2,
    ...settings,
  });
  return { ...findings, tookMs: now };
}

const slow = (fullSizeMs) => (size, colors) => (colors === 1 ? 0 : fullSizeMs * (size / 15) ** 6);

test.each([5000, 20_000, 60_000, 300_000])(
  "a right solution that needs %i ms at full size passes on time, and is shown to be too slow",
  async (fullSizeMs) => {
    const { failure, slowest, tookMs } = await hunt({ takesMs: slow(fullSizeMs) });
    expect(failure).toBeUndefined();
    expect(slowest.ms).toBeGreaterThan(2000);
    expect(tookMs).toBeLessThan(28_000);
  },
);

test("a slow solution still meets a full-size board", async () => {
  const { failure } = await hunt({ takesMs: slow(60_000), isWrong: (size) => size === 15 });
  expect(failure).toMatchObject({ verdict: "wrong-answer", puzzle: { visibleRows: 15 } });
});

test("an endless loop on boards that were put off is found, with the full time-out", async () => {
  const takesMs = (size, colors) => (size >= 8 && size < 15 && colors < 20 ? Infinity : 0);
  expect((await hunt({ takesMs })).failure).toMatchObject({ verdict: "timed-out", timeoutMs: 30_000 });
});

test("a case that was put off counts once, as run or as skipped", async () => {
  const takesMs = (size, colors) => (size >= 8 && size < 15 && colors < 20 ? 2500 : 0);
  const { cases, skipped, slowest } = await hunt({ takesMs });
  expect(slowest).toEqual({ name: "a large random board", ms: 2530 });
  expect(cases + skipped).toBe(DEFAULT_CASES + JUDGES.garage.worstCases(() => 0, true).length);
});

test("with --cases, nothing is put off, and the worst case is of full size", async () => {
  expect(await hunt({ takesMs: slow(20_000), askedCases: 200 })).toMatchObject({
    failure: undefined,
    skipped: 0,
    slowest: { name: "no two tiles alike", ms: 20_030 },
  });
});
