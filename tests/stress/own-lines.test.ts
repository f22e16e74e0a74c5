// A solution's own lines are left out only when it cannot run with them, and it is never blamed for what that causes.

import { describe, expect, test } from "vitest";
import { FEWEST, inSweep, lacksToolFor, QUICKLY, solutionWith, stress } from "../support/stress.js";

const SAMPLE = '(2, 2, ["AA", "AA"])';
const OWN_TESTS = {
  py: `size = int(input())\nresult = solution${SAMPLE}\nprint(result)\n`,
  js: `console.log(solution${SAMPLE});\n`,
};
/** So that a call leaves no state behind. */
const RESET = { py: ["global total", "total = 0"], js: ["const empty", "total = 0; const empty"] };
const OFF_BY_ONE = ["return total", "return total + 1"];

/** A right solution that ends with these lines, in which `solution(…)` is a call that should give 4. */
function endingWith(extension, lines, ...edits) {
  const ending = [OWN_TESTS[extension], `${lines.replaceAll("(…)", SAMPLE)}\n`];
  return solutionWith(`friends4.${extension}`, ending, ...edits);
}
const run = (extension, source) => stress("friends4", `a.${extension}`, source, FEWEST, QUICKLY);
const adding = (term) => ["return total", `return total + ${term}`];

test.for([
  [
    "js",
    "an object that solution calls",
    "class Solver { solution(...given) { return solve(...given); } }\nconst solver = new Solver();\nconst solution = (...given) => solver.solution(...given);",
    ["function solution", "function solve"],
  ],
  ["py", "a table", "table = {}\nfor key in 'AB':\n  table[key] = 0", adding("table['B']")],
  ["js", "a table", "const table = {}\nfor (const key of 'AB')\n  table[key] = 0", adding("table.B")],
  [
    "js",
    "a memo that its own call fills",
    "const memo = [solution(…)];\nconst solve = solution;\nsolution = (...given) => solve(...given) + memo[0] - 4;",
  ],
  ["js", "names that mention solution", "const zero = solution.name.length - 8;", adding("zero")],
  ["py", "an import from the future", "", ["total = 0", '"""Text."""\nfrom __future__ import annotations\ntotal = 0']],
  ["js", "tests that hold", "require('assert').equal(solution(…), 4);\nconsole.log(solution(…));"],
  ["js", "an early return", "if (require.main !== module) return;\nnowhere();"],
  ...inSweep(
    [
      "py",
      "an object that solution calls",
      "class Solver:\n  def solution(self, *given): return solve(*given)\nsolver = Solver()\ndef solution(*given): return solver.solution(*given)",
      ["def solution(m", "def solve(m"],
    ],
    [
      "py",
      "a memo that its own call fills",
      "memo = []\nmemo.append(solution(…))\nsolve = solution\ndef solution(*given): return solve(*given) + memo[0] - 4",
    ],
    [
      "py",
      "names that mention solution",
      "def main(): return solution\nzero = len(main().__name__) - 8",
      adding("zero"),
    ],
    ["py", "a call of something named read", "import io\nzero = int(io.StringIO('0').read())", adding("zero")],
    ["py", "tests that hold", "assert solution(…) == 4\nprint(solution(…))"],
  ),
])("%s with %s passes as it is", async ([extension, , lines, ...edits], { skip }) => {
  skip(lacksToolFor(extension));
  const { report, stderr } = await run(extension, endingWith(extension, lines, RESET[extension], ...edits));
  expect(report?.verdict).toBe("passed");
  // On a busy machine, even a small test may be slow.
  expect(stderr.replace(/.*tests that take too long.*\n/g, "")).toBe("");
});

describe.for([
  ["js", "fails an assertion", "require('assert').equal(solution(…), 3);", /Line 32 fails/],
  [
    "py",
    "reads standard input",
    "m, n = map(int, input().split())\nboard = [input() for _ in range(m)]\nprint(solution(m, n, board))",
    /Line 22 fails/,
  ],
  ["js", "exits", "if (solution(…))\n  process.exit(0);\nelse\n  process.exit(0);", /Line 32 exits/],
  ["js", "is slow", "for (const end = Date.now() + 300; Date.now() < end; ) solution(…);", /Line 32 .* too long/],
  ["py", "leaves state behind", "def main():\n  print(solution(…))\nmain()", /Line 24 is among tests/],
  ["js", "leaves state behind", "const grid = solution(…)\nconsole.log(grid)", /Line 32 is among tests/],
  ...inSweep(
    ["py", "fails an assertion", "assert solution(…) == 3", /Line 22 fails/],
    [
      "js",
      "reads standard input",
      "const [m, n, board] = JSON.parse(require('fs').readFileSync(0, 'utf8'));\nconst r = solution(m, n, board);",
      /Line 32 fails/,
    ],
    ["py", "exits", "print(solution(…))\nexit()", /Line 23 exits/],
    ["py", "never ends", "while True:\n  solution(…)", /Line 22 takes too long/],
    ["js", "never ends", "for (;;) solution(…);", /Line 32 takes too long/],
    ["py", "is slow", "for _ in range(100_000): solution(…)", /Line 22 .* too long/],
  ),
])("%s with a test that %s", ([extension, , lines, note]) => {
  test.skipIf(lacksToolFor(extension))("passes, and is told of the line", async () => {
    const { report, stderr } = await run(extension, endingWith(extension, lines));
    expect([report?.verdict, stderr]).toEqual(["passed", expect.stringMatching(note)]);
  });

  test.skipIf(lacksToolFor(extension))("is still caught if it is wrong", async () => {
    const { report } = await run(extension, endingWith(extension, lines, OFF_BY_ONE));
    expect(report).toMatchObject({ verdict: "wrong-answer", expected: 4, actual: 5 });
  });
});

test.for([
  ["py", "a variable", "zero = int(input())", adding("zero")],
  ["js", "a variable", "const zero = nowhere();", adding("zero")],
  ["js", "an entry", "const table = [1];\nconst alias = table;\nalias.fill(nowhere());", adding("table[0]")],
  ["js", "a method", "{\n  Array.prototype.zero = () => 0;\n  nowhere();\n}", adding("grid.zero()")],
  [
    "py",
    "a recursion limit",
    "import sys\nif True:\n  sys.setrecursionlimit(9999)\n  input()\ndef deep(k): return k and deep(k - 1)",
    adding("deep(2000)"),
  ],
  ...inSweep(["py", "an entry", "table = [1]\ndef fill(): table[0] = int(input())\nfill()", adding("table[0]")]),
])("%s is not blamed for lacking %s that a failing line sets", async ([extension, , lines, edit], { skip }) => {
  skip(lacksToolFor(extension));
  expect(await run(extension, endingWith(extension, lines, edit))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/could not start: line \d+ fails.*may need it.*\n[\s\S]*(EOFError|nowhere)/),
  });
});

test.for([
  ["py", "solve = solution\nsolution = lambda *given: solve(*given) + 1"],
  ["js", "const solve = solution;\nsolution = (...given) => solve(...given) + 1;"],
])("%s: a mistake in a top-level line is not left out", async ([extension, lines], { skip }) => {
  skip(lacksToolFor(extension));
  expect((await run(extension, endingWith(extension, lines))).report).toMatchObject({
    verdict: "wrong-answer",
    actual: 5,
  });
});

const JUNIT = ["kakao;", "kakao;\nimport org.junit.*;\nimport static org.junit.Assert.*;"];
const withMembers = (members) => ["public class Unused {}", members];

test.for([
  [
    "c",
    "a main that reads and never ends",
    ["int total;", "int total;\nint getchar(void);\nint main() { for (;;) total += getchar(); }"],
  ],
  ...inSweep(
    [
      "cpp",
      "a main that fails, and a top-level object",
      ["int total;", "int total = 1;\nstruct Solver { Solver() { total = 0; } } solver;"],
      ["int main() {", "int main() { cin >> total; throw 1;"],
    ],
    [
      "java",
      "a main that exits, and a helper class",
      withMembers("static class Zero { int solution; }"),
      adding("new Zero().solution"),
      ["args) {", "args) { System.exit(1);"],
    ],
    [
      "java",
      "JUnit, and helpers that look like tests",
      JUNIT,
      withMembers(
        "@interface Pure {}\n@Pure int zero() { assertSane(); return 0; }\nvoid assertSane() {}\n@Test public void a() { fail(); }",
      ),
      adding("zero()"),
    ],
  ),
])("%s with %s passes", async ([extension, , ...edits], { skip }) => {
  skip(lacksToolFor(extension));
  expect((await run(extension, solutionWith(`friends4.${extension}`, ...edits))).report?.verdict).toBe("passed");
});

test.for([
  ["a helper", "int zero() { assertTrue(true); return 0; }", /could not start: .*library for tests.*\n.*zero/],
  ...inSweep([
    "an initializer",
    "static int z = 1;\nstatic { z = 0; assertTrue(true); }\nint zero() { return z; }",
    /does not compile/,
  ]),
])("java is not blamed for %s that needs JUnit", async ([, members, cause], { skip }) => {
  skip(lacksToolFor("java"));
  const source = solutionWith("friends4.java", JUNIT, withMembers(members), adding("zero()"));
  expect(await run("java", source)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
});
