// Right solutions, with the habits that people really have. None may be accused, and none may be slowed to a process a case.

import { expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "../../apps/games/index.js";
import { JUDGES } from "../../apps/stress/judges/index.js";
import { buildSolution } from "../../apps/stress/languages.js";
import { attempt, screen } from "../../apps/stress/solution.js";
import { Workspace } from "../../apps/stress/workspace.js";
import { createRandom } from "../../src/core/random.js";
import { tempFolder } from "../support/helpers.js";
import { inSweep, lacksToolFor, solutionWith } from "../support/stress.js";

const JS_TEST = 'console.log(solution(2, 2, ["AA", "AA"]));';
const JS_READ = 'require("node:fs").readFileSync("/dev/stdin", "utf8")';
const JAVA_MAIN = "public static void main(String[] args) {\n    System.out.println(new Solution()";
const JUNIT = `@Test @DisplayName("a { brace") void first() { assertEquals(4, solution(2, 2, new String[] {"AA", "AA"})); }
  @ParameterizedTest @MethodSource("cases") void each(int m) { Assertions.assertTrue(m > 0); }
  static java.util.stream.Stream<Arguments> cases() { return java.util.stream.Stream.of(of(1)); }
  @Test void solution() { assertEquals(4, 4); }
  static int zero() { return java.util.List.of(0).get(0); }
  static int total = zero();`;
const javaClass = (name) => [
  ["class Solution {", `${name} {`],
  ["new Solution()", `new ${name.split(" ").at(-1)}()`],
];

/** The file, its habit, the edits that give it, and the files beside it. */
const HABITS = [
  ...[
    "friends4.js",
    "friends4.py",
    "friends4.c",
    "friends4.cpp",
    "garage.js",
    "garage.py",
    "garage.c",
    "garage.java",
    ...inSweep("friends4.java", "garage.cpp"),
  ].map((file) => [file, "no change", []]),
  ["friends4.js", "an export", [["function solution", "export default function solution"]]],
  ["friends4.js", "a Jest test", [[JS_TEST, "test('it', () => expect(solution(2, 2, ['AA', 'AA'])).toBe(4));"]]],
  ["friends4.js", "slashes in a template", [['"round"', "`/// round\n///`"]]],
  [
    "friends4.js",
    "an exported arrow function",
    [["function solution(m, n, board) {", "export const solution = (m, n, board) => {"]],
  ],
  [
    "friends4.js",
    "a variable that it never declares",
    [["let total = 0;", "if (typeof total === 'undefined') total = 0;"]],
  ],
  [
    "friends4.js",
    "state in a file beside it",
    [["let total = 0;", "let total = require('./state').calls++;"]],
    { "state.js": "exports.calls = 0;" },
  ],
  [
    "friends4.js",
    "a module's guard, its own require and an await",
    [
      [
        "let total = 0;",
        "import { createRequire } from 'module';\nconst require = createRequire(import.meta.url); let total = await 0;",
      ],
    ],
  ],
  [
    "friends4.js",
    "a file that it requires",
    [[JS_TEST, 'require("./check")(solution);']],
    { "check.js": "module.exports = (f) => console.log(f(2, 2, ['AA', 'AA']));" },
  ],
  [
    "friends4.js",
    "a module that it imports",
    [["let total = 0;", 'import none, { zero as start } from "./numbers.mjs";\nlet total = none + start;']],
    { "numbers.mjs": "export default 0; export const zero = 0;" },
  ],
  ["friends4.py", "a file that it imports", [["total = 0", "from helper import total"]], { "helper.py": "total = 0" }],
  ["friends4.py", "a namesake of a standard module", [["total = 0", "import heapq; total = 0"]], { "heapq.py": "1/0" }],
  [
    "friends4.py",
    "pytest",
    [
      [
        "size = int(input())",
        "import pytest\n@pytest.mark.parametrize('m', [2])\ndef test_it(m): assert solution(m, 2, [])",
      ],
    ],
  ],
  [
    "friends4.py",
    "state in a file beside it",
    [["total = 0", "import state; total = len(state.calls); state.calls.append(1)"]],
    { "state.py": "calls = []" },
  ],
  ["friends4.c", "three parameters", [["const char* board[], size_t length", "char** board"]]],
  [
    "friends4.java",
    "JUnit tests",
    [
      [
        "kakao;",
        "kakao;\nimport org.junit.jupiter.api.*;\nimport static org.junit.jupiter.api.Assertions.*;\nimport static org.junit.jupiter.params.provider.Arguments.of;",
      ],
      ["static int total;", JUNIT],
    ],
  ],
  [
    "garage.js",
    "readline and an exit",
    [
      [
        `const [n, ...colors] = ${JS_READ}`,
        "let text = ''; require('readline').createInterface({ input: process.stdin }).on('line', (line) => { text += line + ' '; }).on('close', () => { const [n, ...colors] = text",
      ],
      ["console.log(best(start, 3));", "console.log(best(start, 3)); process.exit(); });"],
    ],
  ],
  [
    "garage.js",
    "a module's import",
    [[`const [n, ...colors] = ${JS_READ}`, "import fs from 'fs';\nconst [n, ...colors] = fs.readFileSync(0, 'utf8')"]],
  ],
  [
    "garage.py",
    "open(0) and an exit",
    [
      ["sys.stdin.read()", "open(0).read()"],
      ["], 3))", "], 3)); exit()"],
    ],
  ],
  [
    "garage.py",
    "a thread for a deeper stack",
    [
      ["print(best(", "import threading\nthreading.Thread(target=lambda: print(best("],
      ["], 3))", "], 3))).start()"],
    ],
  ],
  ...inSweep(
    ["friends4.js", "an arrow function", [["function solution(m, n, board) {", "const solution = (m, n, board) => {"]]],
    ["friends4.js", "an old version in a comment", [["let total", "/*\nconst solution = () => 0;\n*/\nlet total"]]],
    ["friends4.js", "an import", [["let total", "import { ok } from 'assert';\nlet total"]]],
    [
      "friends4.js",
      "an exit if its test fails",
      [[JS_TEST, "if (solution(2, 2, ['AA', 'AA']) !== 4) process.exit(1);"]],
    ],
    ["friends4.js", "an assertion", [[JS_TEST, "require('assert').equal(solution(2, 2, ['AA', 'AA']), 4);"]]],
    ["friends4.js", "Jest's tables", [[JS_TEST, "beforeEach(() => {}); test.each([[2]])('it', (m) => solution(m));"]]],
    ["friends4.js", "much output", [["const empty", "require('fs').writeSync(1, 'x'.repeat(4e7)); const empty"]]],
    [
      "friends4.py",
      "much output",
      [["global total", "global total; __import__('sys').stdout.write('x' * 40_000_000)"]],
    ],
    [
      "friends4.py",
      "unittest",
      [
        [
          "size = int(input())",
          "import unittest\nclass It(unittest.TestCase):\n  def test(self): solution(1)\nunittest.main()",
        ],
      ],
    ],
    [
      "friends4.py",
      "pytest's fixtures",
      [
        [
          "size = int(input())",
          "from pytest import fixture, mark\n@fixture\ndef rows(): pass\n@mark.slow\nclass TestIt: pass",
        ],
      ],
    ],
    [
      "friends4.py",
      "a check of its tests' results",
      [
        [
          "size = int(input())",
          "got = []\nfor m in [2]: got.append(solution(m, 2, []))\nassert got == [4]\nprint(got[0])",
        ],
      ],
    ],
    ["friends4.cpp", "much output", [["cout << total", "cout << string(4e7, 'x')"]]],
    ["friends4.cpp", "a header beside it", [["int total;", '#include "total.h"']], { "total.h": "int total;" }],
    [
      "friends4.cpp",
      "int defined as long long",
      [
        ["int main", "signed main"],
        ["int total;", "#define int long long\nint total;"],
      ],
    ],
    ["friends4.java", "another name", javaClass("class Blocks17679")],
    ["friends4.java", "a public class of another name", javaClass("public final class 프렌즈")],
    ["friends4.java", "a private static method", [["public int solution", "private static int solution"]]],
    [
      "friends4.java",
      "a class that runs it",
      [...javaClass("class Solution7"), ["class Solution7", "public class Runner {}\nclass Solution7"]],
    ],
    [
      "friends4.java",
      "an inner class",
      [
        ["class Solution {\n  static int total;", "public class Outer { static int total; class Solution {"],
        [JAVA_MAIN, "} static void unused() {\n    System.out.println(new Outer().new Solution()"],
      ],
    ],
    [
      "friends4.java",
      "a class beside it",
      [
        ["package practice.kakao;", ""],
        ["static int total;", "static int total = Helper.ZERO;"],
      ],
      { "Helper.java": "class Helper { static int ZERO; }" },
    ],
    ["garage.js", "a file that it requires", [["start, 3", "start, require('./turns.json')"]], { "turns.json": "3" }],
    [
      "garage.py",
      "a file that it imports",
      [
        ["import sys", "import sys; from turns import K"],
        ["], 3))", "], K))"],
      ],
      { "turns.py": "K = 3" },
    ],
    [
      "garage.cpp",
      "a redirect that the judge leaves out",
      [["Board board{};", 'Board board{};\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif']],
    ],
    [
      "garage.java",
      "a package, a closed stream and an exit",
      [
        ["import java", "package a.b; import java"],
        [
          "System.out.println(best(board, 3));",
          "System.out.println(best(board, 3)); System.out.close(); System.exit(0);",
        ],
      ],
    ],
  ),
];

test.for(HABITS)("%s with %s", async ([file, , edits, beside], { skip }) => {
  skip(lacksToolFor(file));
  const [name, extension] = file.split(".");
  const game = GAMES[name];
  vi.stubEnv("FORCE_COLOR", "1");
  vi.stubEnv("LC_ALL", "C");
  const workspace = new Workspace();
  onTestFinished(() => {
    workspace.dispose();
    vi.unstubAllEnvs();
  });
  const source = {
    path: `${tempFolder(beside)}/${file}`,
    text: solutionWith(file, ...edits),
  };
  const solution = await buildSolution(extension, source, JUDGES[name], workspace);
  const questions = [0, 1, 2, 3, 4, 5].map((index) => {
    const puzzle = JUDGES[name].makeCase(index, 0.3 + index / 15, createRandom(index));
    return { input: game.format(puzzle), expected: game.solve(puzzle, {}, 0).score };
  });

  expect(await attempt(solution, questions[5], 60_000)).toMatchObject({ verdict: "passed", run: { stderr: "" } });
  expect(await screen(solution, questions, 60_000)).toEqual({ passed: 6, wasCutOff: false });
  const spoiled = questions.with(2, { ...questions[2], expected: -1 });
  if (edits.length === 0) expect((await screen(solution, spoiled, 60_000)).passed).toBe(2);
});
