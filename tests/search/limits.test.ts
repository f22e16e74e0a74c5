// Limits hold, and no work is lost, on boards far from the usual. Each test counts work, or runs on a fake clock.

import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "../../apps/games/index.js";
import { solveWithReview } from "../../apps/games/review.js";
import { openPool } from "../../apps/pool/job-pool.js";
import { CollapseSession } from "../../src/collapse/wasm.js";
import { generateCollapse, generateGarage, solveCollapse } from "../../src/index.js";
import { Position } from "../../src/search/position.js";
import { Proof } from "../../src/search/proof.js";
import { Session } from "../../src/search/session.js";
import { budgetFor, openingsFor, searchLines } from "../../src/search/solve.js";
import { runScript } from "../support/helpers.js";

afterEach(() => vi.restoreAllMocks());

const tall = generateGarage({ size: 12, turns: 40, seed: 1 });
const large = generateCollapse({ size: 64, colors: 4, seed: 1 });
const pose = (puzzle, options = {}) => GAMES.collapse.pose(puzzle, options);

/** Time passes only as the reference plays moves and wasm runs slices. Returns how much each has taken. */
function workClock() {
  const spent = { reference: 0, wasm: 0 };
  const charge = (owner, method, account, ms, applies = () => true) => {
    const original = owner[method];
    // Not a spy, which would keep every call.
    owner[method] = function (...args) {
      if (applies(...args)) spent[account] += ms;
      return original.apply(this, args);
    };
    onTestFinished(() => void Object.assign(owner, { [method]: original }));
  };
  charge(Position.prototype, "play", "reference", 0.02);
  charge(Session.prototype, "playGreedily", "wasm", 10);
  for (const method of ["runBeam", "runExact"]) charge(Session.prototype, method, "wasm", 0.1);
  charge(CollapseSession.prototype, "runPass", "wasm", 0.1, ({ kind }) => kind === "annealing");
  vi.spyOn(performance, "now").mockImplementation(() => spent.reference + spent.wasm);
  return spent;
}

test.each([{ timeLimitMs: 1500 }, {}])("watching a long line costs under a tenth of the work, with %j", (limit) => {
  const spent = workClock();
  solveCollapse(tall, limit);
  const unwatched = spent.reference;
  const onProgress = vi.fn();
  Object.assign(spent, { reference: 0, wasm: 0 });
  solveCollapse(tall, { ...limit, onProgress });
  expect(onProgress).toHaveBeenCalled();
  expect(spent.reference - unwatched).toBeLessThan(spent.wasm / 10);
});

describe("a ranking", () => {
  test("keeps its time, and the moves that it did not reach come last with no score", () => {
    const spent = workClock();
    const { ranking, score } = solveCollapse(large, { rules: "former", rankMoves: true, timeLimitMs: 300 });
    expect(spent.reference + spent.wasm).toBeLessThan(330);
    const reached = ranking.findIndex((entry) => entry.score === null);
    expect([reached > 0, ranking[0].score]).toEqual([true, score]);
    expect(ranking.slice(reached).every((entry) => entry.score === null && !entry.optimal)).toBe(true);
  });

  test("has no entry that falls as maxPositions grows", () => {
    const puzzle = generateCollapse({ size: 7, colors: 3, seed: 14 });
    const best = new Map();
    for (let maxPositions = 0; maxPositions < 30_000; maxPositions += 250) {
      for (const { row, col, score } of solveCollapse(puzzle, { rankMoves: true, maxPositions }).ranking) {
        expect(score).toBeGreaterThanOrEqual(best.get(`${row},${col}`) ?? -Infinity);
        best.set(`${row},${col}`, score);
      }
    }
  });
});

describe("a review", () => {
  test("plays moves in step with the line's length, and says which it did not reach", () => {
    const { moves } = solveCollapse(large, { maxPositions: 0 });
    const spent = workClock();
    const { review } = solveWithReview(pose(large, { timeLimitMs: 0 }), 0, { cells: moves });
    expect(spent.reference / 0.02).toBeLessThan(6 * moves.length);
    expect([review.moves.length, review.moves[0]]).toEqual([moves.length, undefined]);
  });

  test("compares the two sides of a move after equal searches, whatever else is known", () => {
    const puzzle = generateCollapse({ seed: 1 });
    const { moves } = solveCollapse(puzzle, { maxPositions: 0 });
    const strong = solveCollapse(puzzle);
    const [alone, told] = [[], strong.moves].map((startFrom) =>
      solveWithReview(pose(puzzle, { maxPositions: 300_000, startFrom }), 0, { cells: moves }),
    );
    const firstLoss = ({ review }) => review.moves[0].before.score - review.moves[0].after.score;
    // The search may anneal the line that it is given, and so pass it.
    expect(told.score).toBeGreaterThanOrEqual(strong.score);
    expect(firstLoss(told)).toBe(firstLoss(alone));
    for (const { before, after } of told.review.moves) expect(before.score).toBeGreaterThanOrEqual(after.score);
  });
});

describe("the default budget", () => {
  const outcomeOf = (puzzle, options) => {
    const problem = pose(puzzle, options);
    return searchLines(problem, budgetFor(problem, 0), openingsFor(problem));
  };
  const usual = outcomeOf(generateCollapse({ seed: 1 }), {});

  test.each([
    ["twenty turns", { ...generateCollapse({ size: [30, 15], seed: 1 }), visibleRows: 15 }, { turns: 20 }, 3],
    ["a large board with a hundred turns", { ...large, visibleRows: 60 }, { turns: 100 }, 6],
    ["a hundred colours", generateCollapse({ size: 64, colors: 100, seed: 1 }), { rules: "former" }, 10],
    ["a ranking of thousands of moves", large, { rules: "former", rankMoves: true }, 10],
    ["the reference engine", large, { engine: "reference" }, 1000],
  ])("is the same work for %s, and so fewer of its dearer positions", (_, puzzle, options, timesFewer) => {
    const { work, positions } = outcomeOf(puzzle, options);
    expect(work).toBeLessThan(1.1 * usual.work);
    expect(positions * timesFewer).toBeLessThan(usual.positions);
  });

  test("repeats", () => {
    expect(outcomeOf(generateCollapse({ seed: 1 }), {})).toEqual(usual);
  });

  test("holds for verify, which gives up once it cannot finish", () => {
    const spent = workClock();
    expect(solveCollapse(generateCollapse({ seed: 1 }), { turns: 4, verify: true })).toMatchObject({
      optimal: true,
      checked: "replayed",
    });
    expect(spent.reference / 0.02).toBeLessThan(300_000);
  });
});

describe("on threads", () => {
  const poolOf = (threads) => {
    const pool = openPool({ threads });
    onTestFinished(() => pool.close());
    return pool;
  };

  test.each([1, 64])(
    "and off them, a search whose proof cannot come ends, with %i rows in view",
    async (visibleRows) => {
      const input = { visibleRows, rows: Array.from({ length: 6400 }, (_, row) => [row % 2]) };
      const options = { timeLimitMs: Infinity, rules: "former" };
      expect(solveCollapse(input, options)).toMatchObject({ optimal: false, tilesLeft: 0 });
      expect(await poolOf(2).run({ game: "collapse", input, options })).toMatchObject({ optimal: false, tilesLeft: 0 });
    },
  );

  test("every thread works on the proof under a time limit, however large the search looks", async () => {
    const hear = vi.spyOn(Proof.prototype, "hear");
    const input = generateGarage({ size: 11, colors: 3, turns: 6, seed: 1 });
    const result = await poolOf(2).run({ game: "garage", input, options: { turns: 6, timeLimitMs: 100_000 } });
    const finishers = hear.mock.calls
      .filter(([, { state }]) => state === "finished")
      .map(([threadIndex]) => threadIndex);
    expect([result.optimal, new Set(finishers).size]).toEqual([true, 2]);
    expect(result.score).toBe(GAMES.garage.solve(input, { turns: 6, timeLimitMs: Infinity }, 0).score);
  });

  test.each([1, 2])("an interrupted ranking keeps what %i had found", async (threads) => {
    const input = generateCollapse({ seed: 1 });
    const interruption = new AbortController();
    let known = 0;
    const onProgress = ({ positions, score }) => {
      known = score;
      if (positions > 2_000_000) interruption.abort();
    };
    const job = { game: "samegame", input, options: { rankMoves: true, timeLimitMs: 1e6 } };
    const { score, ranking } = await poolOf(threads).run(job, {
      signal: interruption.signal,
      keepsWork: true,
      onProgress,
    });
    const greedy = solveCollapse(input, { rankMoves: true, maxPositions: 0 }).ranking;
    expect(score).toBeGreaterThanOrEqual(known);
    expect(ranking[ranking.length >> 1].score).toBeGreaterThan(greedy[0].score);
  });
});

describe("on the largest boards", () => {
  test("a count of positions bounds a ranking, and the moves that it did not reach say so", () => {
    const { ranking } = solveCollapse(generateCollapse({ size: 64, seed: 1 }), { rankMoves: true, maxPositions: 1000 });
    const reached = ranking.filter(({ score }) => score !== null).length;
    expect([reached > 0, reached < ranking.length / 10]).toEqual([true, true]);
  });

  test.each([
    [{ collect: Object.fromEntries(Array.from({ length: 100 }, (_, color) => [color, 999])) }, /10,000 moves/],
    ["former", /204,800 moves/],
  ])("a game that would take long to replay is refused, unless it has few turns: %#", (rules, message) => {
    const rows = Array.from({ length: 4000 }, (_, row) => Array.from({ length: 64 }, (_, col) => (row + col) % 100));
    const solve = (turns) => solveCollapse({ visibleRows: 64, rows }, { rules, turns, maxPositions: 0 });
    expect(solve).toThrow(message);
    expect(solve(2).moves.length).toBeLessThanOrEqual(2);
  });

  test("the reference's search keeps its line within a heap of 200 MiB", () => {
    const { stdout } = runScript(
      `import { generateCollapse, solveCollapse } from "tilefall";
      const board = generateCollapse({ size: 64, colors: 4, seed: 1 });
      const { won, optimal } = solveCollapse(board, { rules: "former", engine: "reference", maxPositions: 1200 });
      console.log(won, optimal);`,
      ["--max-old-space-size=200"],
    );
    expect(stdout).toBe("true false\n");
  });
});

test.each([2, 3, 7])("the default search gives a useful bound on a 12 × 7 Former board: seed %i", (seed) => {
  const { lowerBound, score } = solveCollapse(generateCollapse({ size: [12, 7], colors: 4, seed }), {
    rules: "former",
  });
  expect([lowerBound >= 8, lowerBound <= score]).toEqual([true, true]);
});
