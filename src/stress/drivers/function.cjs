// The driver for a JavaScript function. Its own test calls go to a stand-in, since they could leave global state behind.

const fs = require("node:fs");
const { exit, load, runCases } = require("./cases.cjs");

/** @type {any} */
let real;
let isLoaded = false;
let wasCalled = false;
/** @type {(...args: unknown[]) => unknown} */
function standIn(...args) {
  if (isLoaded) return real(...args);
  wasCalled = true;
  return 0;
}
Object.defineProperty(globalThis, "solution", { get: () => standIn, set: (value) => (real = value) });
/** @type {() => unknown} */
const ignored = new Proxy(() => ignored, { get: (_, name) => (name === "then" ? undefined : ignored) });
const TEST_NAMES = ["describe", "it", "test", "beforeEach", "afterEach", "beforeAll", "afterAll"];
process.exit = (status) => {
  if (wasCalled && !isLoaded) throw new Error("a test of its own failed on the stand-in");
  return exit(status);
};

// Formatting a board takes far longer than solving it. Standard output is dropped, and little of standard error is shown.
for (const name of ["log", "info", "debug", "dir", "table"]) Reflect.set(console, name, () => {});
const { error } = console;
let errorsLeft = 1000;
console.error = console.warn = (...values) => void (errorsLeft-- > 0 && error(...values));

/** @type {(inputPath: string, answerPath: string) => Promise<void>} */
async function runCase(inputPath, answerPath) {
  const [m, n, ...board] = fs.readFileSync(inputPath, "utf8").trim().split(/\s+/);
  /** @type {{ exports: { solution?: unknown } }} */
  const own = { exports: {} };
  real = undefined;
  isLoaded = wasCalled = false;
  for (const name of TEST_NAMES) Reflect.set(globalThis, name, ignored);
  try {
    await load(own, require);
  } catch (error) {
    if (!wasCalled) throw error;
  }
  isLoaded = true;
  real ??= own.exports.solution ?? own.exports;
  if (typeof real !== "function") exit(fs.writeSync(2, "expected a function solution(m, n, board), found none") && 1);
  const answer = fs.openSync(answerPath, "w");
  const result = real(Number(m), Number(n), board);
  fs.writeSync(answer, typeof result === "string" || Array.isArray(result) ? JSON.stringify(result) : String(result));
  fs.closeSync(answer);
}

runCases(runCase);
