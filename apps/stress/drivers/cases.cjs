// What the JavaScript drivers share. Their arguments are the solution's copy, the same as a function's body, and the
// modules that it imports.

const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const { pathToFileURL } = require("node:url");
const { compileFunction } = require("node:vm");

const [sourcePath, bodyPath, ...specifiers] = process.argv.slice(2);
const folder = process.env.TILEFALL_CASES;
/** The real one, since a driver may replace `process.exit`. */
const exit = process.exit;
const parameters = ["require", "module", "exports", "__filename", "__dirname", "tilefall"];
const body = compileFunction(fs.readFileSync(bodyPath, "utf8"), parameters, { filename: sourcePath });
/** @type {unknown[]} */
const imports = [];
const meta = { url: pathToFileURL(sourcePath).href, filename: sourcePath, dirname: dirname(sourcePath) };

/**
 * @param {{ exports: unknown }} own The solution's `module`.
 * @param {(name: string) => unknown} ownRequire
 * @param {object} [hooks] What else the rewritten body finds in `tilefall`.
 * @returns {unknown}
 */
function load(own, ownRequire, hooks) {
  return body(ownRequire, own, own.exports, sourcePath, meta.dirname, { imports, meta, ...hooks });
}

/** @returns {Promise<void>} */
async function loadImports() {
  for (const specifier of specifiers) imports.push(await import(specifier));
}

/**
 * @param {(inputPath: string, answerPath: string) => Promise<void>} runCase
 * @returns {Promise<void>}
 */
async function runCases(runCase) {
  await loadImports();
  const { cache } = createRequire(sourcePath);
  const globals = new Set(Object.keys(globalThis));
  for (let index = 0; fs.existsSync(`${folder}/${index}.in`); index++) {
    await runCase(`${folder}/${index}.in`, `${folder}/${index}.out`);
    fs.appendFileSync(`${folder}/done`, ".");
    // A variable that was never declared is global, and the user's own modules may hold state too.
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    for (const path of Object.keys(cache)) if (!path.includes("node_modules")) delete cache[path];
  }
  exit(0);
}

module.exports = { exit, load, loadImports, runCases, sourcePath };
