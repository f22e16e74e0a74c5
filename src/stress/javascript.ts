import { createRequire, isBuiltin } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Builder, blank, CASES_VARIABLE, compile, NO_SOLUTION } from "./toolchain.js";

const COMMENT_OR_LITERAL = /^#!.*|\/\/.*|\/\*[\s\S]*?\*\/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/g;
const SPECIFIER = /\b(require\s*\(\s*|import\s*\(?\s*|from\s*)(["'])([^"'\n]+)\2/g;
const IMPORT = /^[ \t]*import\b\s*(?:([^"'(.]+?)\s*from\s*)?(["'])(.+?)\2;?/gm;

/** Each part is the text of a `runCase(inputPath, answerPath)`, and may call `load()`. */
const driverWith = (part: string): string => `
const fs = require("node:fs");
const [sourcePath, bodyPath, ...specifiers] = process.argv.slice(2);
const folder = process.env.${CASES_VARIABLE};
const exit = process.exit;
const parameters = ["require", "module", "exports", "__filename", "__dirname", "tilefallImports"];
const body = require("node:vm").compileFunction(fs.readFileSync(bodyPath, "utf8"), parameters, { filename: sourcePath });
const imports = [];
const load = (own, ownRequire) => body(ownRequire, own, own.exports, sourcePath, __dirname, imports);
${part}
(async () => {
  for (const specifier of specifiers) imports.push(await import(specifier));
  for (let index = 0; fs.existsSync(folder + "/" + index + ".in"); index++) {
    await runCase(folder + "/" + index + ".in", folder + "/" + index + ".out");
    fs.appendFileSync(folder + "/done", ".");
  }
  exit(0);
})();
`;

/** A solution's own test calls go to a stand-in, since they could leave global state behind. */
const FUNCTION_DRIVER: string = driverWith(String.raw`
let real, isLoaded, wasCalled;
const standIn = (...args) => (isLoaded ? real(...args) : ((wasCalled = true), 0));
Object.defineProperty(globalThis, "solution", { get: () => standIn, set: (value) => (real = value) });
for (const name of ["describe", "it", "test"]) globalThis[name] = () => {};
process.exit = (status) => {
  if (wasCalled && !isLoaded) throw new Error("a test of its own failed on the stand-in");
  exit(status);
};

// Formatting a board takes far longer than solving it. Standard output is dropped, and little of standard error is shown.
for (const name of ["log", "info", "debug", "dir", "table"]) console[name] = () => {};
const { error } = console;
let errorsLeft = 1000;
console.error = console.warn = (...values) => void (errorsLeft-- > 0 && error(...values));

function runCase(inputPath, answerPath) {
  const [m, n, ...board] = fs.readFileSync(inputPath, "utf8").trim().split(/\s+/);
  const own = { exports: {} };
  real = isLoaded = wasCalled = undefined;
  try {
    load(own, require);
  } catch (error) {
    if (!wasCalled) throw error;
  }
  isLoaded = true;
  real ??= own.exports.solution ?? own.exports;
  if (typeof real !== "function") exit(fs.writeSync(2, "${NO_SOLUTION}") && 1);
  const answer = fs.openSync(answerPath, "w");
  fs.writeSync(answer, String(real(Number(m), Number(n), board)));
  fs.closeSync(answer);
}`);

const PROGRAM_DRIVER: string = driverWith(`
const EXITED = new Error("exited");
const unlessExited = (error) => error === EXITED || exit(1);
process.exit = (status) => {
  if (status) exit(status);
  throw EXITED;
};
process.on("uncaughtException", unlessExited);

// A file that is opened gets the lowest free descriptor.
function redirect(descriptor, path, flags) {
  fs.closeSync(descriptor);
  if (fs.openSync(path, flags) !== descriptor) exit(1);
}

async function runCase(inputPath, answerPath) {
  redirect(0, inputPath, "r");
  redirect(1, answerPath, "w");
  const stdin = require("node:stream").Readable.from([fs.readFileSync(inputPath)], { objectMode: false });
  Object.defineProperty(process, "stdin", { value: Object.assign(stdin, { fd: 0 }), configurable: true });
  const own = { exports: {} };
  try {
    load(own, Object.assign((name) => require(name), { main: own }));
  } catch (error) {
    unlessExited(error);
  }
  await new Promise((resolve) => setImmediate(() => process.once("beforeExit", resolve)));
  if (process.exitCode) exit(1);
}`);

export const buildJavaScript: Builder = async ({ path, text, kind }, workspace) => {
  const isModule = /^\s*(import\s*[\w{*"']|export\s)/m.test(text);
  const source = withImportsFrom(path, text);
  const copy = workspace.write(isModule ? "solution.mjs" : "solution.cjs", source);
  await compile(workspace, [process.execPath, "--check", copy]);
  const { body, specifiers } = asFunctionBody(source);
  const isFunction = kind === "function";
  return {
    alone: isFunction ? undefined : [process.execPath, copy],
    driver: [
      process.execPath,
      workspace.write("driver.cjs", isFunction ? FUNCTION_DRIVER : PROGRAM_DRIVER),
      copy,
      workspace.write("body.js", isFunction ? withStandIn(body) : body),
      ...specifiers,
    ],
  };
};

/** Points each import at what it means from the user's folder. One that is not there is left for Node to name. */
function withImportsFrom(path: string, text: string): string {
  const finder = createRequire(resolve(path));
  return text.replace(SPECIFIER, (whole, lead: string, _quote, name: string) => {
    try {
      if (isBuiltin(name)) return whole;
      const found = finder.resolve(name);
      return lead + JSON.stringify(lead.startsWith("require") ? found : pathToFileURL(found));
    } catch {
      return whole;
    }
  });
}

/** A module runs only once, but a function can run for each case. Its imports are loaded beforehand. */
function asFunctionBody(source: string): { body: string; specifiers: string[] } {
  const specifiers: string[] = [];
  const body = source
    .replace(COMMENT_OR_LITERAL, (part, literal) => literal ?? blank(part))
    .replace(/^\s*export\s*\{[^}]*\}|^\s*export\s+(default\s+)?/gm, blank)
    .replace(IMPORT, (whole, clause: string | undefined, _quote, specifier: string) => {
      const loaded = `tilefallImports[${specifiers.push(specifier) - 1}]`;
      const patterns = (clause?.match(/\{[^}]*\}|[^,{\s][^,]*/g) ?? []).map((part) => {
        if (part.startsWith("{")) return part.replace(/\s+as\s+/g, ": ").replace(/\s+/g, " ");
        return part.startsWith("*") ? part.replace(/\*\s*as/, "") : `{ default: ${part} }`;
      });
      return patterns.map((pattern) => `const ${pattern} = ${loaded};`).join("") + whole.replace(/[^\n]/g, "");
    });
  return { body, specifiers };
}

/** However `solution` is declared, the driver gets the function, and the name comes to mean its stand-in. */
function withStandIn(body: string): string {
  const strict = /^\s*["']use strict/.test(body) ? "'use strict';" : "";
  const swap =
    "if (solution !== globalThis.solution) { globalThis.solution = solution; solution = globalThis.solution; }";
  return strict + swap + body.replace(/^([ \t]*)(?:const|let|var)\s+solution\s*=/m, "$1;solution =");
}
