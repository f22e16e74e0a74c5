// JavaScript: a module runs only once, so a driver gets the file as a function's body, which can run for each case.

import { writeFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type ImportDeclaration, type Program, parse } from "acorn";
import { full, simple } from "acorn-walk";
import { outlineJavaScript, type Span } from "./javascript-outline.js";
import type { Statement } from "./statements.js";
import { type Builder, compile, writeDriver } from "./toolchain.js";
import { trim } from "./trim.js";

type SourceType = "commonjs" | "module";
type Edit = readonly [place: Span, replacement: string];

export const buildJavaScript: Builder = async ({ path, text, judge: { call, files } }, workspace) => {
  const isModule = parsedLength(text, "module") > parsedLength(text, "commonjs");
  const [name, sourceType] = isModule ? (["solution.mjs", "module"] as const) : (["solution.cjs", "commonjs"] as const);
  await compile(workspace, [process.execPath, "--check", workspace.write(name, text)]);
  const written = parseJavaScript(text, sourceType);
  const source = withEdits(text, [...importEdits(written, path), ...(files ? folderEdits(written) : [])]);
  const copy = workspace.write(name, source);

  const program = parseJavaScript(source, sourceType);
  const imports = program.body.filter((node) => node.type === "ImportDeclaration");
  // A directive counts only at the very start, so it is repeated there.
  const isStrict = program.body.some((node) => "directive" in node && node.directive === "use strict");
  const opening = (isStrict ? '"use strict";' : "") + imports.map(declarationsFor).join("");
  writeDriver(workspace, "cases.cjs");
  const driver = writeDriver(workspace, call ? "function.cjs" : "program.cjs");
  const driverFor = (hook: string, edits: readonly Edit[]): string[] => {
    const body = opening + hook + withEdits(source, [...edits, ...moduleEdits(source, program)]);
    const bodyPath = join(workspace.makeFolder(), "body.js");
    // A module may await, and may declare a `require` of its own.
    writeFileSync(bodyPath, isModule ? `return (async () => {${body}\n})();` : body);
    return [process.execPath, driver, copy, bodyPath, ...imports.map((each) => String(each.source.value))];
  };
  if (!call) return { alone: [process.execPath, copy], driver: driverFor("", []) };

  const statements = outlineJavaScript(source, program, call.name);
  // This shows the driver where the solution is. It comes first, since the script may return early.
  const offer = `tilefall.offer(() => (typeof ${call.name} === "function" ? ${call.name} : undefined));`;
  const driverWithout = (absent: readonly Statement[], isTraced: boolean): string[] => {
    const edits = statements.flatMap((each): Edit[] => {
      if (absent.includes(each)) return [[each, ";"]];
      return isTraced ? [[{ start: each.start, end: each.start }, `;tilefall.reach(${each.firstLine});`]] : [];
    });
    return driverFor(offer, edits);
  };
  return trim({ solution: call.name, statements, driverWithout }, workspace);
};

export function parseJavaScript(source: string, sourceType: SourceType): Program {
  return parse(source, { ecmaVersion: "latest", sourceType, ranges: true });
}

/** How far the parser gets. This tells a module from a script even if it has a syntax error. */
function parsedLength(source: string, sourceType: SourceType): number {
  try {
    parseJavaScript(source, sourceType);
    return Number.POSITIVE_INFINITY;
  } catch (error) {
    return (error as { pos: number }).pos;
  }
}

/** Every line keeps its number. An edit inside an earlier one is dropped. */
function withEdits(source: string, edits: readonly Edit[]): string {
  let [result, copiedTo] = ["", 0];
  for (const [{ start, end }, replacement] of edits.toSorted(([a], [b]) => a.start - b.start)) {
    if (start < copiedTo) continue;
    result += source.slice(copiedTo, start) + replacement + source.slice(start, end).replace(/./g, "");
    copiedTo = end;
  }
  return result + source.slice(copiedTo);
}

/** Points each import at what it means from the user's folder. */
function importEdits(program: Program, path: string): Edit[] {
  const edits: Edit[] = [];
  full(program, (node) => {
    const isRequire = node.type === "CallExpression" && "name" in node.callee && node.callee.name === "require";
    const specifier = isRequire ? node.arguments[0] : "source" in node ? node.source : undefined;
    if (specifier?.type !== "Literal" || isBuiltin(String(specifier.value))) return;
    try {
      const found = createRequire(resolve(path)).resolve(String(specifier.value));
      edits.push([specifier, JSON.stringify(isRequire ? found : pathToFileURL(found))]);
    } catch {
      // One that is not there is left for Node to name.
    }
  });
  return edits;
}

/** A judge that gives files puts them beside the program. */
function folderEdits(program: Program): Edit[] {
  const edits: Edit[] = [];
  simple(program, { Identifier: (node) => node.name === "__dirname" && edits.push([node, "process.cwd()"]) });
  return edits;
}

/** Takes out what no function's body may hold. */
function moduleEdits(source: string, program: Program): Edit[] {
  const edits: Edit[] = source.startsWith("#!") ? [[{ start: 0, end: 2 }, "//"]] : [];
  simple(program, {
    MetaProperty: (node) => node.meta.name === "import" && edits.push([node, "tilefall.meta"]),
    ImportDeclaration: (node) => edits.push([node, ";"]),
    ExportAllDeclaration: (node) => edits.push([node, ";"]),
    ExportNamedDeclaration: ({ start, end, declaration }) =>
      edits.push([{ start, end: declaration?.start ?? end }, ";"]),
    ExportDefaultDeclaration: ({ start, declaration }) => {
      const keywords = { start, end: source.indexOf("default", start) + "default".length };
      edits.push([keywords, "id" in declaration && declaration.id ? ";" : ";tilefall.exported ="]);
    },
  });
  return edits;
}

/** Declares the names that an import gives. The driver has loaded its module beforehand. */
function declarationsFor({ specifiers }: ImportDeclaration, index: number): string {
  const patterns = specifiers.map(({ local, ...specifier }) => {
    if (specifier.type === "ImportNamespaceSpecifier") return local.name;
    if (specifier.type === "ImportDefaultSpecifier") return `{ default: ${local.name} }`;
    return `{ ${"name" in specifier.imported ? specifier.imported.name : specifier.imported.raw}: ${local.name} }`;
  });
  return patterns.map((pattern) => `const ${pattern} = tilefall.imports[${index}];`).join("");
}
