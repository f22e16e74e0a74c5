// The driver for a JavaScript function.

const fs = require("node:fs");
const { exit, load, loadImports, runCases } = require("./cases.cjs");

const tracePath = process.env.TILEFALL_TRACE;
const [name, boardKind, ...usage] = String(process.env.TILEFALL_CALL).split(" ");

// Formatting a board takes far longer than solving it. Standard output is dropped, and little of standard error is shown.
for (const method of ["log", "info", "debug", "dir", "table"]) Reflect.set(console, method, () => {});
const { error } = console;
let errorsLeft = 1000;
console.error = console.warn = (...values) => void (errorsLeft-- > 0 && error(...values));

/** @type {(line: number) => void} */
function reach(line) {
  if (tracePath) fs.appendFileSync(tracePath, `${line} ${performance.now()}\n`);
}

/** @returns {Promise<unknown>} */
async function loadSolution() {
  /** @type {{ exports: Record<string, unknown> }} */
  const own = { exports: {} };
  /** @type {(() => unknown) | undefined} */
  let getDeclared;
  await load(own, require, { reach, offer: (/** @type {() => unknown} */ getter) => (getDeclared = getter) });
  reach(0);
  return getDeclared?.() ?? own.exports[name] ?? own.exports;
}

/** @type {(inputPath: string, answerPath: string) => Promise<void>} */
async function runCase(inputPath, answerPath) {
  const input = fs.readFileSync(inputPath, "utf8");
  const [m, n, ...board] = input.trim().split(/\s+/);
  const solution = await loadSolution();
  if (typeof solution !== "function") {
    fs.writeSync(2, `expected a function ${usage.join(" ")}, found none`);
    return exit(1);
  }
  const answer = fs.openSync(answerPath, "w");
  const result = boardKind === "numbers" ? solution(JSON.parse(input)) : solution(Number(m), Number(n), board);
  fs.writeSync(answer, typeof result === "string" || Array.isArray(result) ? JSON.stringify(result) : String(result));
  fs.closeSync(answer);
}

if (tracePath)
  loadImports()
    .then(loadSolution)
    .then(() => exit(0));
else runCases(runCase);
