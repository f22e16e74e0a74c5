import { writeFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { COMMENT_OR_LITERAL, outlineJavaScript } from "./javascript-source.js";
import { blank } from "./source-text.js";
import type { Statement } from "./statements.js";
import { type Builder, compile, writeDriver } from "./toolchain.js";
import { trim } from "./trim.js";

const SPECIFIER = /\b(require\s*\(\s*|import\s*\(?\s*|from\s*)(["'])([^"'\n]+)\2/g;
const IMPORT = /^[ \t]*import\b\s*(?:([^"'(.]+?)\s*from\s*)?(["'])(.+?)\2;?/gm;

export const buildJavaScript: Builder = async ({ path, text, kind }, workspace) => {
  const isModule = /^\s*(import\s*[\w{*"']|export\s)/m.test(text);
  const source = withImportsFrom(path, text);
  const copy = workspace.write(isModule ? "solution.mjs" : "solution.cjs", source);
  await compile(workspace, [process.execPath, "--check", copy]);
  const { body, specifiers } = asFunctionBody(source);
  writeDriver(workspace, "cases.cjs");
  const driver = writeDriver(workspace, `${kind}.cjs`);
  const driverFor = (code: string): string[] => {
    const bodyPath = join(workspace.makeFolder(), "body.js");
    // A module may await, and may declare a `require` of its own.
    writeFileSync(bodyPath, isModule ? `return (async () => {${code}\n})();` : code);
    return [process.execPath, driver, copy, bodyPath, ...specifiers];
  };
  if (kind === "program") return { alone: [process.execPath, copy], driver: driverFor(body) };

  const statements = outlineJavaScript(body);
  const driverWithout = (absent: readonly Statement[], isTraced: boolean): string[] =>
    driverFor(withHooks(body, statements, absent, isTraced));
  return trim({ statements, driverWithout }, workspace);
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
    const loaded = `tilefall.imports[${specifiers.push(specifier) - 1}]`;
    const patterns = (clause?.match(/\{[^}]*\}|[^,{\s][^,]*/g) ?? []).map((part) => {
      if (part.startsWith("{")) return part.replace(/\s+as\s+/g, ": ").replace(/\s+/g, " ");
      return part.startsWith("*") ? part.replace(/\*\s*as/, "") : `{ default: ${part} }`;
    });
    return patterns.map((pattern) => `const ${pattern} = ${loaded};`).join("") + whole.replace(/[^\n]/g, "");
  };
  let body = source.replace(/^#!.*/, "").replaceAll("import.meta", "tilefall.meta");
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

/** Empties the absent statements, and adds the calls that drivers/function.cjs expects. Every line keeps its number. */
function withHooks(
  body: string,
  statements: readonly Statement[],
  absent: readonly Statement[],
  isTraced: boolean,
): string {
  const lines = body.split("\n");
  for (const statement of statements) {
    const start = statement.firstLine - 1;
    if (absent.includes(statement)) lines.fill("", start, statement.lastLine)[start] = ";";
    else if (isTraced) lines[start] = `;tilefall.reach(${statement.firstLine});${lines[start]}`;
  }
  // The offer comes first, since the script may return early. It would displace "use strict", which is thus repeated.
  const uncommented = body.replace(COMMENT_OR_LITERAL, (part) => (part.startsWith("/") ? "" : part));
  const strict = /^\s*["']use strict/.test(uncommented) ? "'use strict';" : "";
  return `${strict}tilefall.offer(() => (typeof solution === "function" ? solution : undefined));${lines.join("\n")}`;
}
