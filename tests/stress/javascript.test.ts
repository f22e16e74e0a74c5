// How JavaScript is read: its statements, the names in them, and forms that only a parser gets right.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseJavaScript } from "../../apps/stress/javascript.js";
import { outlineJavaScript } from "../../apps/stress/javascript-outline.js";
import { runCli, tempFolder } from "../support/helpers.js";
import { FEWEST, QUICKLY, solutionWith, stress } from "../support/stress.js";

const outline = (source) => outlineJavaScript(source, parseJavaScript(source, "commonjs"), "solution");

test.each([
  [
    "'use strict'\n// a {\nlet a = 1\nlet b = `\n}`",
    [
      [3, 3],
      [4, 5],
    ],
  ],
  [
    "list\n  .map(f)\nif (a) {\n}\nelse b()",
    [
      [1, 2],
      [3, 5],
    ],
  ],
  [
    "function f() {\n  return /[{]/\n}\n[1].map(f)",
    [
      [1, 3],
      [4, 4],
    ],
  ],
  [
    "do {\n} \nwhile (a)\n/*\nb()\n*/\nc(); d()",
    [
      [1, 3],
      [7, 7],
    ],
  ],
  [
    "const quote = /`/\nf()\nconst other = /`/",
    [
      [1, 1],
      [2, 2],
      [3, 3],
    ],
  ],
  [
    "f()\n`a`\n++b",
    [
      [1, 2],
      [3, 3],
    ],
  ],
  [
    "let a = 1\n;[a].map(f)",
    [
      [1, 1],
      [2, 2],
    ],
  ],
])("the statements of %j", (source, spans) => {
  expect(outline(source).map(({ firstLine, lastLine }) => [firstLine, lastLine])).toEqual(spans);
});

test.each([
  ["const a = /['(]/.test(b) && c('x')", ["a"], ["a", "b", "c", "test"]],
  [`a = \`x\${\`y\${b({ key: c })}\`}\``, ["a"], ["a", "b", "c"]],
  ["a.b = ({ c = d }, [e]) => c + e", ["b"], ["a", "b", "d"]],
  ["try { a++ } catch (b) { b() }", ["a"], ["a"]],
  ["for (const a of b) { var c = a; function d() {} }", ["c", "d"], ["b", "c", "d"]],
  ["module.exports = { f(a) { return a } }", ["solution"], ["exports", "module"]],
])("the global names and attributes of %j", (source, sets, mentions) => {
  const [statement] = outline(source);
  expect([new Set(statement.sets), new Set(statement.mentions)]).toEqual([new Set(sets), new Set(mentions)]);
});

test.each([
  ["an import inside a template", "const text = `\nimport x from './zero.js'\n`; with ({}) total = text.length - 27;"],
  ["a require inside a string", `total = "require('./zero.js')".length - 20;`],
  [
    "imports that share a line, after their use",
    "total = a + b.default + c; import a, * as b from './zero.js'; import { default as c } from './zero.js'",
  ],
  ["every kind of export", "export * from 'fs'; export { total as sum }\nexport default function () {}"],
  ["a comment that ends on a failing line", "total = 0; /*\n*/ nowhere();"],
])("a solution with %s passes", async (_, lines) => {
  const source = solutionWith("friends4.js", ['console.log(solution(2, 2, ["AA", "AA"]));', lines]);
  const beside = { "zero.js": "module.exports = 0;" };
  expect((await stress("friends4", "a.js", source, FEWEST, { ...QUICKLY, beside })).report?.verdict).toBe("passed");
});

test("the built command holds the parser, and keeps a script strict past its first line's #!", () => {
  const source = solutionWith(
    "friends4.js",
    ["let total = 0;", "#!/usr/bin/env node\n'use strict';\nlet total = 0;"],
    ["return total", "return (undeclared = total)"],
  );
  const { stdout } = runCli(["stress", "friends4", "a.js", ...FEWEST], "", { cwd: tempFolder({ "a.js": source }) });
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "crashed",
    stderr: expect.stringContaining("undeclared is not"),
  });
});

test.each(["acorn", "acorn-walk", "eslint-scope", "estraverse"])("the package has the notice of %s", (name) => {
  expect(readFileSync("dist/THIRD-PARTY-NOTICES.txt", "utf8")).toContain(`includes ${name}:`);
});
