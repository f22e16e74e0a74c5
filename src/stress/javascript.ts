import { createRequire, isBuiltin } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Builder, blank, CASES_VARIABLE, compile, NO_SOLUTION } from "./toolchain.js";

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g;
const SPECIFIER = /\b(require\s*\(\s*|import\s*\(?\s*|from\s*)(["'])([^"'\n]+)\2/g;
const IMPORT = /^[ \t]*import\b\s*(?:([^"'(.]+?)\s*from\s*)?(["'])(.+?)\2;?/gm;

/** Each part is the text of a `runCase(inputPath, answerPath)`, and may call `load()`. */
const driverWith = (part: string): string => `
const fs = require("node:fs");
const [sourcePath, bodyPath, ...specifiers] = process.argv.slice(2);
const folder = process.env.${CASES_VARIABLE};
const exit = process.exit;
const parameters = ["require", "module", "exports", "__filename", "__dirname", "tilefallImports", "tilefallMeta"];
const body = require("node:vm").compileFunction(fs.readFileSync(bodyPath, "utf8"), parameters, { filename: sourcePath });
const imports = [];
const meta = { url: require("node:url").pathToFileURL(sourcePath).href, filename: sourcePath, dirname: __dirname };
const load = (own, ownRequire) => body(ownRequire, own, own.exports, sourcePath, __dirname, imports, meta);
${part}
(async () => {
  for (const specifier of specifiers) imports.push(await import(specifier));
  const globals = new Set(Object.keys(globalThis));
  for (let index = 0; fs.existsSync(folder + "/" + index + ".in"); index++) {
    await runCase(folder + "/" + index + ".in", folder + "/" + index + ".out");
    fs.appendFileSync(folder + "/done", ".");
    // A variable that was never declared is global, and the user's own modules may hold state too.
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
    for (const path of Object.keys(require.cache)) if (!path.includes("node_modules")) delete require.cache[path];
  }
  exit(0);
})();
`;

/** A solution's own test calls go to a stand-in, since they could leave global state behind. */
const FUNCTION_DRIVER: string = driverWith(String.raw`
let real, isLoaded, wasCalled;
const standIn = (...args) => (isLoaded ? real(...args) : ((wasCalled = true), 0));
Object.defineProperty(globalThis, "solution", { get: () => standIn, set: (value) => (real = value) });
const ignored = new Proxy(() => ignored, { get: (_, name) => (name === "then" ? undefined : ignored) });
const TEST_NAMES = ["describe", "it", "test", "beforeEach", "afterEach", "beforeAll", "afterAll"];
process.exit = (status) => {
  if (wasCalled && !isLoaded) throw new Error("a test of its own failed on the stand-in");
  exit(status);
};

// Formatting a board takes far longer than solving it. Standard output is dropped, and little of standard error is shown.
for (const name of ["log", "info", "debug", "dir", "table"]) console[name] = () => {};
const { error } = console;
let errorsLeft = 1000;
console.error = console.warn = (...values) => void (errorsLeft-- > 0 && error(...values));

async function runCase(inputPath, answerPath) {
  const [m, n, ...board] = fs.readFileSync(inputPath, "utf8").trim().split(/\s+/);
  const own = { exports: {} };
  real = isLoaded = wasCalled = undefined;
  for (const name of TEST_NAMES) globalThis[name] = ignored;
  try {
    await load(own, require);
  } catch (error) {
    if (!wasCalled) throw error;
  }
  isLoaded = true;
  real ??= own.exports.solution ?? own.exports;
  if (typeof real !== "function") exit(fs.writeSync(2, "${NO_SOLUTION}") && 1);
  const answer = fs.openSync(answerPath, "w");
  const result = real(Number(m), Number(n), board);
  fs.writeSync(answer, typeof result === "string" || Array.isArray(result) ? JSON.stringify(result) : String(result));
  fs.closeSync(answer);
}`);

const PROGRAM_DRIVER: string = driverWith(`
process.argv.splice(1, Infinity, sourcePath);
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
    await load(own, Object.assign((name) => require(name), { main: own }));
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
  const code = isFunction ? withStandIn(body) : body;
  return {
    alone: isFunction ? undefined : [process.execPath, copy],
    driver: [
      process.execPath,
      workspace.write("driver.cjs", isFunction ? FUNCTION_DRIVER : PROGRAM_DRIVER),
      copy,
      // A module may await, and may declare a `require` of its own.
      workspace.write("body.js", isModule ? `return (async () => {${code}\n})();` : code),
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
  const declare = (whole: string, clause: string | undefined, _quote: string, specifier: string): string => {
    const loaded = `tilefallImports[${specifiers.push(specifier) - 1}]`;
    const patterns = (clause?.match(/\{[^}]*\}|[^,{\s][^,]*/g) ?? []).map((part) => {
      if (part.startsWith("{")) return part.replace(/\s+as\s+/g, ": ").replace(/\s+/g, " ");
      return part.startsWith("*") ? part.replace(/\*\s*as/, "") : `{ default: ${part} }`;
    });
    return patterns.map((pattern) => `const ${pattern} = ${loaded};`).join("") + whole.replace(/[^\n]/g, "");
  };
  let body = source.replace(/^#!.*/, "").replaceAll("import.meta", "tilefallMeta");
  body = replaceInCode(body, /^[ \t]*export\s*\{[^}]*\}|^[ \t]*export\s+(default\s+)?/gm, blank);
  return { body: replaceInCode(body, IMPORT, declare), specifiers };
}

/** Passes over a match that begins in a comment or a literal. */
function replaceInCode(
  source: string,
  pattern: RegExp,
  replace: (whole: string, ...groups: string[]) => string,
): string {
  const code = source.replace(COMMENT_OR_LITERAL, blank);
  return source.replace(pattern, (whole: string, ...rest) => {
    const isCode = code[rest.at(-2) + whole.search(/\S/)] !== " ";
    return isCode ? replace(whole, ...rest) : whole;
  });
}

/** However `solution` is declared, the driver gets the function, and the name comes to mean its stand-in. */
function withStandIn(body: string): string {
  const uncommented = body.replace(COMMENT_OR_LITERAL, (part) => (part.startsWith("/") ? "" : part));
  const strict = /^\s*["']use strict/.test(uncommented) ? "'use strict';" : "";
  const swap =
    "if (solution !== globalThis.solution) { globalThis.solution = solution; solution = globalThis.solution; }";
  let declarations = 0;
  const assign = (whole: string): string => (declarations++ === 0 ? ";solution =" : whole);
  return strict + swap + replaceInCode(body, /^[ \t]*(?:const|let|var)\s+solution\s*=/gm, assign);
}
