import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import {
  generateCollapse,
  generateFriends4,
  generateGarage,
  solveCollapse,
  solveFriends4,
  solveGarage,
  TilefallError,
} from "../../dist/index.js";
import { createPool } from "../../dist/worker.js";
import { loadCases, runScript, SAMPLE } from "../support/helpers.js";

const deep = generateGarage({ turns: 12, seed: 1 });
const ENDLESS = { turns: 12, timeLimitMs: Infinity };
const line = ({ score, moves, optimal }) => ({ score, moves, optimal });

function open(threads) {
  const pool = createPool({ threads });
  onTestFinished(() => pool.close());
  return pool;
}

/** Starts a search that would never end, and waits until it is running. */
function startEndless(pool, options = {}) {
  return new Promise((resolve) => {
    const ending = pool
      .solve("garage", deep, { ...ENDLESS, ...options, onProgress: () => resolve({ ending }) })
      .catch((error) => error);
  });
}

afterEach(() => process.removeAllListeners("worker"));

test("every general case gives the same score and moves on one thread and on two", async () => {
  const [one, two] = [open(1), open(2)];
  for (const { input, options, score } of loadCases("garage-general")) {
    const expected = { ...line(solveGarage(input, options)), score };
    expect(line(await one.solve("garage", input, options))).toEqual(expected);
    expect(line(await two.solve("garage", input, options))).toEqual(expected);
  }
});

test("a split search breaks ties as one thread does", async () => {
  const pool = open(3);
  for (let seed = 0; seed < 40; seed++) {
    const [size, turns, feed] = [
      [4, 8, 8],
      [6, 6, 6],
      [10, 5, 5],
      [[2, 20], 6, 2],
      [3, 10, 2],
    ][seed % 5];
    const puzzle = generateGarage({ size, colors: [2, 3, 12, 60][seed % 4], turns: feed, seed });
    expect(line(await pool.solve("garage", puzzle, { turns }))).toEqual(line(solveGarage(puzzle, { turns })));
  }
});

test("many puzzles each get their own answer or error", async () => {
  const pool = open(2);
  const boards = Array.from({ length: 500 }, (_, seed) => generateFriends4({ size: 8, colors: 2, seed }));
  const expected = boards.map((board) => solveFriends4(board, { trace: true }));
  const results = Promise.all(boards.map((board) => pool.solve("friends4", board, { trace: true })));
  boards[499].fill("changed after the call");
  const error = await pool.solve("garage", "2\n1 x").catch((thrown) => thrown);
  expect(await results).toEqual(expected);
  expect(error).toBeInstanceOf(TilefallError);
  expect(error).toMatchObject({ code: "bad-tile", line: 2, column: 3 });
});

test("bad arguments reject", async () => {
  const pool = open(1);
  for (const args of [
    ["tetris", ""],
    ["garage", () => 1],
    ["garage", SAMPLE, { signal: 1 }],
    ["garage", SAMPLE, null],
  ]) {
    await expect(pool.solve(...args)).rejects.toMatchObject({ code: "bad-argument" });
  }
  expect(() => createPool({ threads: 0 })).toThrow(/threads/);
});

describe.each([1, 2])("with %i threads", (threads) => {
  test("limits and verify hold", async () => {
    const pool = open(threads);
    expect(await pool.solve("garage", deep, { turns: 12, timeLimitMs: 100 })).toMatchObject({ optimal: false });
    const counted = { turns: 12, maxPositions: 9000 };
    expect(await pool.solve("garage", deep, counted)).toEqual(solveGarage(deep, counted));
    const small = generateGarage({ size: 3, colors: 2, turns: 2, seed: 1 });
    expect(await pool.solve("garage", small, { turns: 9, verify: true })).toMatchObject({ checked: "solved" });
  });

  test("an abort rejects with its reason, whether the work runs, waits or has not begun", async () => {
    const pool = open(threads);
    const [running, waiting] = [new AbortController(), new AbortController()];
    const { ending } = await startEndless(pool, { signal: running.signal });
    const queued = pool.solve("garage", deep, { ...ENDLESS, signal: waiting.signal });
    const bystander = pool.solve("garage", SAMPLE);
    waiting.abort("no longer wanted");
    await expect(queued).rejects.toBe("no longer wanted");
    running.abort("enough");
    expect(await ending).toBe("enough");
    await expect(pool.solve("garage", SAMPLE, { signal: running.signal })).rejects.toBe("enough");
    expect((await bystander).score).toBe(15);
  });

  test.each([0, -1])("the death of worker %i is an error, and the pool goes on", async (index) => {
    const workers = [];
    const answered = new Set();
    process.on("worker", (worker) => workers.push(worker.on("message", () => answered.add(worker))));
    const pool = open(threads);
    const { ending } = await startEndless(pool);
    // A helper that dies before it is up is no loss.
    await expect.poll(() => answered.size, { timeout: 30_000 }).toBe(threads);
    workers.at(index).terminate();
    expect(await ending).toMatchObject({ name: "TilefallError", code: "worker-failure" });
    expect((await pool.solve("garage", SAMPLE)).score).toBe(15);
    await Promise.all(workers.map((worker) => worker.terminate()));
    expect((await pool.solve("garage", SAMPLE)).score).toBe(15);
  });

  test("closing rejects pending work and later calls", async () => {
    const pool = open(threads);
    const { ending } = await startEndless(pool);
    const queued = [{}, { turns: 4 }].map((options) => pool.solve("garage", SAMPLE, options).catch((error) => error));
    await pool.close();
    const later = pool.solve("garage", SAMPLE).catch((error) => error);
    for (const error of await Promise.all([ending, ...queued, later])) expect(error.code).toBe("pool-closed");
  });

  test("a callback that throws ends its solve", async () => {
    const onProgress = () => {
      throw new RangeError("enough");
    };
    await expect(open(threads).solve("garage", deep, { ...ENDLESS, onProgress })).rejects.toThrow(RangeError);
  });
});

test("many threads and many solves on one signal raise no warning", () => {
  const { stderr, status } = runScript(`
    import { generateGarage } from "tilefall";
    import { createPool } from "tilefall/worker";
    const [pool, { signal }] = [createPool({ threads: 12 }), new AbortController()];
    await pool.solve("garage", generateGarage({ size: 10, turns: 5 }), { turns: 5, signal });
    await Promise.all(Array.from({ length: 30 }, () => pool.solve("friends4", ["AA"], { signal })));`);
  expect([stderr, status]).toEqual(["", 0]);
});

test("an idle pool does not keep Node alive", () => {
  const { stdout, status } = runScript(`
    import { generateGarage } from "tilefall";
    import { createPool } from "tilefall/worker";
    const pool = createPool({ threads: 2 });
    await pool.solve("garage", generateGarage({ size: 10, turns: 5 }), { turns: 5 });
    console.log((await pool.solve("friends4", ["AA", "AA"])).score);`);
  expect([stdout, status]).toEqual(["4\n", 0]);
});

test("an abort keeps the worker, whatever it was doing", async () => {
  const workers = [];
  process.on("worker", (worker) => workers.push(worker));
  const pool = open(1);
  const board = generateCollapse({ seed: 1 });
  const endlessCalls = [
    (signal) => pool.solve("garage", deep, { ...ENDLESS, signal }),
    (signal) => pool.solve("garage", deep, { ...ENDLESS, engine: "reference", signal }),
    (signal) => pool.solve("samegame", board, { timeLimitMs: Infinity, rankMoves: true, signal }),
    (signal) => pool.rateLevel(board, { games: 1_000_000, signal }),
    (signal) => pool.generateLevel({ rules: { target: 5000 }, winRate: 0.5, seed: 1, signal }),
  ];
  await pool.solve("garage", SAMPLE);
  for (const call of endlessCalls) {
    await expect(call(AbortSignal.timeout(30))).rejects.toMatchObject({ name: "TimeoutError" });
    expect((await pool.solve("garage", SAMPLE)).score).toBe(15);
  }
  expect(workers).toHaveLength(1);
});

test("work that has no slices gives way to the next call too", async () => {
  const pool = open(1);
  const board = generateFriends4({ size: 2000, colors: 2, seed: 1 });
  await pool.solve("garage", SAMPLE);
  const signal = AbortSignal.timeout(200);
  await expect(pool.solve("friends4", board, { engine: "reference", signal })).rejects.toThrow(/timeout/);
  expect((await pool.solve("garage", SAMPLE)).score).toBe(15);
});

test("a closed pool's workers end by themselves, busy or idle", async () => {
  const workers = [];
  process.on("worker", (worker) => workers.push(worker));
  const [busy, idle] = [open(2), open(1)];
  await Promise.all([startEndless(busy), idle.solve("garage", SAMPLE)]);
  await Promise.all([busy.close(), idle.close()]);
  await expect.poll(() => workers.map(({ threadId }) => threadId), { timeout: 30_000 }).toEqual([-1, -1, -1]);
});

test("a closed pool does not keep Node alive, even if it was busy", () => {
  const { stdout, status } = runScript(`
    import { generateGarage } from "tilefall";
    import { createPool } from "tilefall/worker";
    let ended = 0;
    process.on("worker", (worker) => worker.on("exit", () => ended++));
    process.on("beforeExit", () => console.log(ended));
    const pool = createPool({ threads: 2 });
    const options = { turns: 12, timeLimitMs: Infinity, onProgress: () => pool.close() };
    await pool.solve("garage", generateGarage({ turns: 12 }), options).catch(({ code }) => console.log(code));`);
  expect([stdout, status]).toEqual(["pool-closed\n0\n", 0]);
});

test("pools that are opened, aborted and closed in quick turn do not kill their process", async () => {
  const churn = `
    import { generateGarage } from "tilefall";
    import { createPool } from "tilefall/worker";
    const [deep, small] = [generateGarage({ turns: 12, seed: 1 }), generateGarage({ size: 3, colors: 2, turns: 2, seed: 1 })];
    for (let round = 0; round < 12; round++) {
      const pool = createPool({ threads: 1 });
      await pool.solve("garage", deep, { turns: 12, timeLimitMs: 100 });
      await pool.solve("garage", small, { turns: 9, verify: true });
      const signal = AbortSignal.timeout(round % 4);
      if (round % 2) await pool.solve("garage", deep, { turns: 12, timeLimitMs: 1000, signal }).catch(() => {});
      await pool.close();
    }
    console.log("alive");`;
  const runs = [1, 2, 3].map(() => promisify(execFile)(process.execPath, ["--input-type=module", "-e", churn]));
  expect((await Promise.all(runs)).map(({ stdout }) => stdout)).toEqual(Array(3).fill("alive\n"));
});

test("a ranking that threads share is the one that a single thread finds", async () => {
  const puzzle = generateGarage({ size: 8, turns: 5, seed: 2 });
  const { positions, ...expected } = solveGarage(puzzle, { turns: 5, rankMoves: true });
  expect(await open(3).solve("garage", puzzle, { turns: 5, rankMoves: true })).toMatchObject(expected);
});

test("threads share the rounds of a proof, and come to what one thread does", async () => {
  const pool = createPool({ threads: 3 });
  for (const seed of [1, 2, 3, 4]) {
    const board = generateCollapse({ size: [8, 6], colors: 4, seed });
    const { score } = solveCollapse(board, { rules: "former" });
    const solve = (options) => pool.solve("former", board, { timeLimitMs: Infinity, ...options });
    expect(await solve({})).toMatchObject({ score, lowerBound: score, optimal: true });
    const { tilesLeft } = solveCollapse(board, { rules: "former", turns: score - 3 });
    expect(await solve({ turns: score - 3 })).toMatchObject({ tilesLeft, optimal: true });
    expect((await solve({ turns: score - 1, decide: true })).winnable).toBe(false);
    expect((await solve({ turns: score, decide: true })).winnable).toBe(true);
  }
  await pool.close();
});
