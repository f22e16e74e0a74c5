import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { generateCollapse, generateGarage, solveCollapse, solveGarage } from "../../src/index.js";

afterEach(() => vi.restoreAllMocks());

const deep = generateGarage({ turns: 20, seed: 1 });

test.each(["wasm", "reference"])(
  "%s keeps a time limit, on a clock that ticks a millisecond whenever it is read",
  (engine) => {
    let elapsed = 0;
    vi.spyOn(performance, "now").mockImplementation(() => elapsed++);
    const [short, long] = [200, 2000].map((timeLimitMs) => {
      const before = elapsed;
      const { positions, optimal } = solveGarage(deep, { engine, turns: 20, timeLimitMs });
      expect(optimal).toBe(false);
      expect(elapsed - before).toBeGreaterThan(timeLimitMs - 10);
      expect(elapsed - before).toBeLessThan(timeLimitMs + 10);
      return positions;
    });
    expect(long).toBeGreaterThan(5 * short);
  },
);

test("with no time limit and no progress, the clock is never read", () => {
  const clock = vi.spyOn(performance, "now");
  solveGarage(deep, { turns: 20, maxPositions: 50_000 });
  expect(clock).not.toHaveBeenCalled();
});

describe("on a clock that stands still", () => {
  const games = [
    ["garage", (options) => solveGarage(deep, { turns: 20, ...options })],
    ["collapse", (options) => solveCollapse(generateCollapse({ seed: 1 }), options)],
  ];
  beforeEach(() => void vi.spyOn(performance, "now").mockReturnValue(1234));

  describe.each(["wasm", "reference"])("%s", (engine) => {
    test.each(games)("a %s search ends, and does more with a longer limit", (_, solve) => {
      const [short, long] = [20, 200].map((timeLimitMs) => solve({ engine, timeLimitMs }).positions);
      expect(short).toBeGreaterThan(100);
      expect(long).toBeGreaterThan(4 * short);
    });
  });

  test.each(games)("a %s ranking ends, and reports its progress", (_, solve) => {
    const onProgress = vi.fn();
    expect(solve({ timeLimitMs: 100, rankMoves: true, onProgress }).ranking.length).toBeGreaterThan(10);
    expect(onProgress.mock.calls.length).toBeGreaterThan(1);
  });

  test("so does a check by the reference", () => {
    expect(solveGarage(deep, { turns: 4, timeLimitMs: 300, verify: true })).toMatchObject({
      optimal: true,
      checked: "replayed",
    });
  });
});
