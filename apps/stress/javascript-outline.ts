// Splits JavaScript into its top-level statements, and finds the names in each.

import { type AnyNode, getLineInfo, type Program } from "acorn";
import { simple } from "acorn-walk";
import { analyze } from "eslint-scope";
import type { Statement } from "./statements.js";

export type Span = { start: number; end: number };
/** A place that names a global variable or an attribute. */
type Use = { name: string; start: number; isSet: boolean };

/** `program` is the parsed `source`. A directive such as "use strict" is no statement. */
export function outlineJavaScript(source: string, program: Program, solution: string): (Statement & Span)[] {
  const uses = usesIn(program);
  const lineAt = (offset: number): number => getLineInfo(source, offset).line;
  const statements: (Statement & Span)[] = [];
  for (const node of program.body) {
    if (node.type === "EmptyStatement" || "directive" in node) continue;
    const sharesLine = statements.at(-1)?.lastLine === lineAt(node.start);
    const { start } = (sharesLine && statements.pop()) || node;
    // A semicolon may open the next line, as in `;[a, b].forEach(f)`, and does not join the two.
    const end = source.slice(0, node.end).replace(/;$/, "").trimEnd().length;
    const defines = sharesLine ? undefined : functionDefinedBy(node);
    const ownUses = uses.filter((use) => start <= use.start && use.start < end);
    const assigned = ownUses.filter(({ name, isSet }) => isSet && name !== defines);
    // `module.exports = …` is another way to give the solution.
    const sets = assigned.map(({ name }) => (name === "exports" ? solution : name));
    const mentions = ownUses.map(({ name }) => name);
    statements.push({ start, end, firstLine: lineAt(start), lastLine: lineAt(end), defines, sets, mentions });
  }
  return statements;
}

/** The `f` of `function f`, `const f = function` and `const f = (x) =>`, exported or not. */
function functionDefinedBy(node: AnyNode): string | undefined {
  if ("declaration" in node && node.declaration) return functionDefinedBy(node.declaration);
  if (node.type === "FunctionDeclaration") return node.id?.name;
  if (node.type !== "VariableDeclaration" || node.declarations.length > 1) return undefined;
  const [{ id, init }] = node.declarations;
  return id.type === "Identifier" && init?.type.endsWith("FunctionExpression") ? id.name : undefined;
}

function usesIn(program: Program): Use[] {
  const uses: Use[] = [];
  const note = (node: AnyNode, isSet: boolean): void => {
    if (node.type === "Identifier") uses.push({ name: node.name, start: node.start, isSet });
  };
  const noteAttribute = (node: AnyNode, isSet: boolean): void => {
    if (node.type === "MemberExpression" && !node.computed) note(node.property, isSet);
  };
  const { scopes } = analyze(program as Parameters<typeof analyze>[0], { ecmaVersion: 2022, sourceType: "module" });
  // A variable of a block at the top level is local to it, but a function that is declared there outlives it.
  const globals = scopes
    .filter(({ variableScope }) => variableScope.type === "module")
    .flatMap(({ variables }) => variables)
    .filter(({ scope, defs }) => scope.type === "module" || defs[0]?.node.type === "FunctionDeclaration");
  for (const identifier of globals.flatMap(({ identifiers }) => identifiers)) note(identifier as AnyNode, true);
  for (const each of scopes.flatMap(({ references }) => references))
    if (!each.resolved || globals.includes(each.resolved)) note(each.identifier as AnyNode, each.isWrite());
  simple(program, {
    MemberExpression: (node) => noteAttribute(node, false),
    // A pattern is whatever is assigned to.
    Pattern: (node) => noteAttribute(node, true),
  });
  return uses;
}
