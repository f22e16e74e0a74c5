// The driver for a JavaScript function.

const fs = require("node:fs");
const { exit, load, loadImports, runCases } = require("./cases.cjs");

const tracePath = process.env.TILEFALL_TRACE;

// Formatting a board takes far longer than solving it. Standard output is dropped, and little of standard error is shown.
for (const name of ["log", "info", "debug", "dir", "table"]) Reflect.set(console, name, () => {});
const { error } = console;
let errorsLeft = 1000;
console.error = console.warn = (...values) => void (errorsLeft-- > 0 && error(...values));

/** @type {(line: number) => void} */
function reach(line) {
  if (tracePath) fs.appendFileSync(tracePath, `${line} ${performance.now()}\n`);
}

/** @returns {Promise<unknown>} */
async function loadSolution() {
  /** @type {{ exports: { solution?: unknown } }} */
  const own = { exports: {} };
  /** @type {(() => unknown) | undefined} */
  let getDeclared;
  await load(own, require, { reach, offer: (/** @type {() => unknown} */ getter) => (getDeclared = getter) });
  reach(0);
  return getDeclared?.() ?? own.exports.solution ?? own.exports;
}

/** @type {(inputPath: string, answerPath: string) => Promise<void>} */
async function runCase(inputPath, answerPath) {
  const [m, n, ...board] = fs.readFileSync(inputPath, "utf8").trim().split(/\s+/);
  const solution = await loadSolution();
  if (typeof solution !== "function") {
    fs.writeSync(2, "expected a function solution(m, n, board), found none");
    return exit(1);
  }
  const answer = fs.openSync(answerPath, "w");
  const result = solution(Number(m), Number(n), board);
  fs.writeSync(answer, typeof result === "string" || Array.isArray(result) ? JSON.stringify(result) : String(result));
  fs.closeSync(answer);
}

if (tracePath)
  loadImports()
    .then(loadSolution)
    .then(() => exit(0));
else runCases(runCase);
