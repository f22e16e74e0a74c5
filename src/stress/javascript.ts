import { createRequire, isBuiltin } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Builder, blank, compile, writeDriver } from "./toolchain.js";

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g;
const SPECIFIER = /\b(require\s*\(\s*|import\s*\(?\s*|from\s*)(["'])([^"'\n]+)\2/g;
const IMPORT = /^[ \t]*import\b\s*(?:([^"'(.]+?)\s*from\s*)?(["'])(.+?)\2;?/gm;

export const buildJavaScript: Builder = async ({ path, text, kind }, workspace) => {
  const isModule = /^\s*(import\s*[\w{*"']|export\s)/m.test(text);
  const source = withImportsFrom(path, text);
  const copy = workspace.write(isModule ? "solution.mjs" : "solution.cjs", source);
  await compile(workspace, [process.execPath, "--check", copy]);
  const { body, specifiers } = asFunctionBody(source);
  const isFunction = kind === "function";
  const code = isFunction ? withStandIn(body) : body;
  writeDriver(workspace, "cases.cjs");
  return {
    alone: isFunction ? undefined : [process.execPath, copy],
    driver: [
      process.execPath,
      writeDriver(workspace, `${kind}.cjs`),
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
