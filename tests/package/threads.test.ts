// The pool on hosts whose clocks and workers misbehave.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, inject, test } from "vitest";

/** Runs `body` with a `pool` and a `deep` puzzle, and gives what it returns. `inThread` runs first in each worker. */
async function withPool(threads, { here = "", inThread = "" }, body) {
  const source = `
    const threads = process.getBuiltinModule("node:worker_threads");
    threads.Worker = class extends threads.Worker {
      constructor(source, options) { super(${JSON.stringify(inThread)} + ";" + source, options); }
    };
    ${here};
    const { generateGarage } = await import("tilefall");
    const pool = (await import("tilefall/worker")).createPool({ threads: ${threads} });
    const deep = generateGarage({ turns: 20, seed: 1 });
    const outcome = await (async () => { ${body} })().catch(({ code, message }) => ({ code, message }));
    console.log(JSON.stringify(outcome));`;
  const args = ["--input-type=module", "-e", source];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { cwd: inject("site") })).stdout);
}

const SEARCH = 'return pool.solve("garage", deep, { turns: 20, timeLimitMs: 300 })';
const STOPPED = "performance.now = () => 5";
/** A clock that goes by its readings, so that a busy machine changes nothing. */
const ticking = (from) => `{ let time = ${from}; performance.now = () => (time += 0.1); }`;
const SLOW_START = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000)";

describe.each([1, 2])("with %i threads", (threads) => {
  test.each([
    ["lags", { here: 'Object.defineProperty(performance, "timeOrigin", { value: Date.now() - 60_000 })' }],
    ["is ahead", { here: ticking(60_000) }],
    ["is behind", { inThread: ticking(60_000) }],
    ["stands still", { here: STOPPED, inThread: STOPPED }],
    ["runs while the workers start up slowly", { inThread: `${SLOW_START}; ${ticking(0)}` }],
  ])("a search gets its time and ends, when the caller's clock %s", async (_, host) => {
    const { positions, optimal } = await withPool(threads, { inThread: ticking(0), ...host }, SEARCH);
    expect(optimal).toBe(false);
    expect(positions).toBeGreaterThan(100_000);
  });
});

describe.concurrent("waiting for a worker", () => {
  const MUTE = 'require("node:worker_threads").parentPort.postMessage = () => {}';

  test.for([1, 2])("with %i threads, one that never answers fails a limited search", async (threads, { expect }) => {
    expect(await withPool(threads, { inThread: MUTE }, SEARCH)).toEqual({
      code: "worker-failure",
      message: expect.stringMatching(/did not answer in 10 s\)\. Where .* own solve function/),
    });
  });

  test.for([
    ["never answers", MUTE],
    ["cannot start", "throw new Error('no room')"],
  ])("a helper that %s neither fails the search nor keeps Node alive", async ([, fault], { expect }) => {
    const inThread = `if (require("node:worker_threads").threadId > 1) ${fault}`;
    // Nothing but a worker or a timer of the pool's could keep Node alive for this to run.
    const body = `${SEARCH}.finally(() => setTimeout(() => process.exit(1), 5000).unref())`;
    expect((await withPool(2, { inThread }, body)).moves).toHaveLength(20);
  });

  test("time in which the caller is blocked is not held against it", async ({ expect }) => {
    const block = "setTimeout(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 11_000))";
    expect((await withPool(1, { inThread: SLOW_START }, `${block}; ${SEARCH}`)).moves).toHaveLength(20);
  });
});
