// The driver for a JavaScript program.

const fs = require("node:fs");
const { Readable } = require("node:stream");
const { exit, load, runCases, sourcePath } = require("./cases.cjs");

process.argv.splice(1, Infinity, sourcePath);
const [inputFile, outputFile] = (process.env.TILEFALL_FILES ?? "").split(" ");
const EXITED = new Error("exited");
/** @type {(error: unknown) => unknown} */
const unlessExited = (error) => error === EXITED || exit(1);
process.exit = (status) => {
  if (status) exit(status);
  throw EXITED;
};
process.on("uncaughtException", unlessExited);

/**
 * A file that is opened gets the lowest free descriptor, which is the one just closed.
 * @type {(descriptor: number, path: string, flags: string) => void}
 */
function redirect(descriptor, path, flags) {
  fs.closeSync(descriptor);
  if (fs.openSync(path, flags) !== descriptor) exit(1);
}

/** @type {(inputPath: string, answerPath: string) => Promise<void>} */
async function runCase(inputPath, answerPath) {
  if (inputFile) fs.copyFileSync(inputPath, inputFile);
  redirect(0, inputPath, "r");
  redirect(1, answerPath, "w");
  const stdin = Readable.from([fs.readFileSync(inputPath)], { objectMode: false });
  Object.defineProperty(process, "stdin", { value: Object.assign(stdin, { fd: 0 }), configurable: true });
  const own = { exports: {} };
  try {
    await load(
      own,
      Object.assign((/** @type {string} */ name) => require(name), { main: own }),
    );
  } catch (error) {
    unlessExited(error);
  }
  await new Promise((resolve) => setImmediate(() => process.once("beforeExit", resolve)));
  if (process.exitCode) exit(1);
  if (outputFile && fs.existsSync(outputFile)) fs.renameSync(outputFile, answerPath);
}

runCases(runCase);
