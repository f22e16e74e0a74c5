// Splits JavaScript into its top-level statements, and finds the names in each.

import { Script } from "node:vm";
import { blank, endOfBlock } from "./source-text.js";
import type { Statement } from "./statements.js";

export const COMMENT_OR_LITERAL: RegExp =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g;
const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
/** `function f`, `const f = function`, `const f = (x) =>` and `const f = x =>`. */
const FUNCTION =
  /^\s*(?:(?:async\s+)?function[\s*]+([^\s(]+)|(?:const|let|var)\s+([^\s=]+)\s*=\s*(?:async\s*)?(?:function\b|(?:\([^()]*\)|[\w$]+)\s*=>))/;
/** The `x` of `x = 1`, `a.x += 1`, `let x;`, `class x` and `function x`, and the pattern of `[x, y] = pair`. */
const ASSIGNED =
  /([\p{L}\d_$]+|\{[^{}]*\}|(?<![\w$\])])\[[^[\]]*\])\s*[-+*/%|&?]*=(?![=>])|\b(?:let|var|class|function)\s+([\p{L}\d_$, ]+)/gu;
/** Names that last to the end of their block: `const x` and `let [x, y]`. */
const DECLARED = /\b(const|let|var)\s*(\{[^{}]*\}|\[[^[\]]*\]|\s[\p{L}\d_$]+)/gu;
/** Names that last for the body that follows: `(x, y) =>`, `x =>` and `function f(x, y)`. */
const PARAMETERS = /(\([^()=]*\)|[\w$]+)\s*=>|\bfunction\b[^(]*(\([^()=]*\))/g;

/** `source` is a function's body, so it has no `import` or `export`. A directive such as "use strict" is no statement. */
export function outlineJavaScript(source: string): Statement[] {
  const lines = source.split("\n");
  const codeLines = source.replace(COMMENT_OR_LITERAL, blankAllButCode).split("\n");
  const statements: Statement[] = [];
  for (let start = 0, end = 1; end <= lines.length; end++) {
    const code = codeLines.slice(start, end).join("\n");
    if (goesOn(code, codeLines.slice(end).join("\n")) || !isComplete(lines.slice(start, end).join("\n"))) continue;
    if (/[^\s;]/.test(code)) statements.push({ firstLine: start + 1, lastLine: end, ...namesOf(code) });
    start = end;
  }
  return statements;
}

/** A template keeps the code in its `${…}`. */
function blankAllButCode(part: string): string {
  return part.startsWith("`") ? part.replace(/\$(\{[^{}]*\})|[^\n]/g, " $1") : blank(part);
}

/** Whether what follows belongs to the same statement, as `else …` and `.map(…)` do. */
function goesOn(code: string, rest: string): boolean {
  if (/^\s*(else|catch|finally)\b/.test(rest)) return true;
  const isClosed = /^\s*($|(async\s+)?function\b|class\b)|;\s*$/.test(code);
  return !isClosed && /^\s*[-+*/%.,?:=&|^<>([]/.test(rest);
}

/** Node's own parser decides. Nothing is run. */
function isComplete(text: string): boolean {
  try {
    new Script(`async () => {${text}\n}`);
    return true;
  } catch {
    return false;
  }
}

function namesOf(code: string): Pick<Statement, "defines" | "sets" | "mentions"> {
  const defines = FUNCTION.exec(code)?.slice(1).find(Boolean);
  const globalCode = withoutLocals(code, defines !== undefined);
  const assigned = [...globalCode.matchAll(ASSIGNED)].flatMap((match) => namesIn(match[1] ?? match[2]));
  // `module.exports = …` is another way to give the solution.
  const sets = assigned.filter((name) => name !== defines).map((name) => (name === "exports" ? "solution" : name));
  return { defines, sets, mentions: namesIn(globalCode) };
}

/** Writes zeros over each local name, as far as its scope goes. */
function withoutLocals(code: string, isFunction: boolean): string {
  let result = code;
  const hide = (names: string, start: number, end: number): void => {
    const locals = namesIn(names);
    const scope = result
      .slice(start, end)
      .replace(NAME, (name) => (locals.includes(name) ? "0".repeat(name.length) : name));
    result = result.slice(0, start) + scope + result.slice(end);
  };
  for (const { 0: whole, 1: ofArrow, 2: ofFunction, index } of code.matchAll(PARAMETERS))
    hide(ofArrow ?? ofFunction, index, endOfBody(code, index + whole.length));
  for (const { 1: keyword, 2: names, index } of code.matchAll(DECLARED)) {
    const end = endOfBlock(code, index);
    if (end === code.length || (keyword === "var" && !isFunction)) continue;
    // In `for (let x …)`, the name also lasts for the loop's body.
    hide(names, index, code[end] === ")" ? endOfBody(code, end + 1) : end);
  }
  return result;
}

function endOfBody(code: string, start: number): number {
  return endOfBlock(code, start, ";,}");
}

function namesIn(code: string): string[] {
  return code.match(NAME) ?? [];
}
