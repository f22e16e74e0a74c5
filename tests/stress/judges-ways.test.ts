// Solutions that lean on how their own judge runs them.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { IS_SWEEP, tempFolder } from "../support/helpers.js";
import { FEW, lacksToolFor, PYTHON, QUICKLY, solutionWith, stress } from "../support/stress.js";

const MANY = ["--json", "--cases", "100"];
const verdictOf = async (...args) => (await stress(...args, QUICKLY)).report?.verdict;

describe("Candy Crush, as it is submitted", () => {
  describe.each(["py", "js", "cpp", "java"])("in %s", (extension) => {
    const withTool = test.skipIf(lacksToolFor(extension));
    const source = (...edits) => solutionWith(`candy-function.${extension}`, ...edits);

    withTool("a right one passes", async () => {
      const { report } = await stress("candy", `a.${extension}`, source(), FEW);
      expect(report).toMatchObject({ verdict: "passed", cases: 15 });
    });

    test.skipIf(lacksToolFor(extension) || !(IS_SWEEP || /py|js/.test(extension)))(
      "a faulty one is caught",
      async () => {
        const stopsAfterOneRound = source(
          extension === "py" ? ["self.candyCrush(board)", "board"] : ["? candyCrush(board)", "? board"],
        );
        expect(await verdictOf("candy", `a.${extension}`, stopsAfterOneRound, MANY)).toBe("wrong-answer");
      },
    );
  });

  test("a file with no such function is told its name", async () => {
    const { status, stderr } = await stress("candy", "a.js", "function solution() {}", FEW);
    expect([status, stderr]).toEqual([2, expect.stringContaining("expected a function candyCrush(board)")]);
  });

  test("C is refused, with the way to run it", async () => {
    expect(await stress("candy", "a.c", "")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("-- COMMAND"),
    });
  });
});

describe("Baekjoon", () => {
  test.skipIf(lacksToolFor("cpp"))("defines BOJ in C++", async () => {
    const source = solutionWith("puyo.cpp", [
      "int main() {",
      'int main() {\n#ifndef BOJ\nfreopen("in.txt", "r", stdin);\n#endif\n',
    ]);
    expect(await verdictOf("puyo", "a.cpp", source, FEW)).toBe("passed");
  });

  test.skipIf(lacksToolFor("java"))("sets properties in Java", async () => {
    const source = `class Main { public static void main(String[] args) {
      System.out.println(System.getProperty("BOJ") == null || System.getProperty("ONLINE_JUDGE") == null ? -1 : -2); } }`;
    expect((await stress("puyo", "Main.java", source, FEW)).report.actual).toBe(-2);
  });

  test.each(["./dev/stdin", "dev/stdin"])("has %s", async (path) => {
    const source = `console.log(-require("fs").readFileSync("${path}", "utf8").trim().split("\\n").length)`;
    expect((await stress("puyo", "a.js", source, FEW)).report).toMatchObject({ verdict: "wrong-answer", actual: -12 });
  });
});

describe("Mooyo Mooyo's files", () => {
  test("are beside a program in JavaScript", async () => {
    const source = `const fs = require("fs");
      fs.writeFileSync(__dirname + "/mooyomooyo.out", fs.readFileSync(__dirname + "/mooyomooyo.in", "utf8").replace(/.*\\n/, ""));`;
    const { verdict, input, actual } = (await stress("mooyo", "a.js", source, MANY)).report;
    expect([verdict, actual]).toEqual(["wrong-answer", input.replace(/.*\n/, "").trim()]);
  });

  test.skipIf(lacksToolFor("py"))("are beside one in Python, and need not be closed", async () => {
    const log = join(tempFolder(), "processes");
    const source = solutionWith(
      "mooyo.py",
      ['with open("mooyomooyo.in")', 'import os\nhere = os.path.dirname(__file__)\nwith open(here + "/mooyomooyo.in")'],
      [
        "changed = True\nwhile",
        `out = open(here + "/mooyomooyo.out", "w")\nprint(os.getpid(), file=open(${JSON.stringify(log)}, "a"))\nchanged = True\nwhile`,
      ],
      ['file=open("mooyomooyo.out", "w")', "file=out"],
    );
    expect(await verdictOf("mooyo", "a.py", source, MANY)).toBe("passed");
    expect(new Set(readFileSync(log, "utf8").split("\n")).size).toBeLessThan(20);
  });
});

test.skipIf(lacksToolFor("py"))("a recursion that is too deep fails alone too, and its error comes first", async () => {
  const source = solutionWith("puyo.py", [
    "",
    "import sys\nsys.setrecursionlimit(30)\ndef down(n): return n and down(n - 1)\n",
  ]);
  const deep = `import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n${source}\ndown(2 * sum(map(str.isalpha, text)))`;
  const { stdout } = await stress("puyo", "a.py", deep, ["--cases", "100"], QUICKLY);
  expect(stdout).toMatch(/^Crashed .*\nRecursionError: /);
  const [, input] = /Input:\n(.*?)\n\n/s.exec(stdout);
  expect(spawnSync(PYTHON, ["-c", deep], { input, encoding: "utf8" }).stderr).toContain("RecursionError");
  expect(stdout).toMatch(/Why it is (\d+):.*(?:Score|The judge's answer): \1\n/s);
});

test("an endless loop is told apart from a slow solution", async () => {
  const { stdout } = await stress("puyo", "a.js", 'require("fs").readFileSync(0); for (;;);', ["--timeout", "1"]);
  expect(stdout).toContain("It did not end on a tiny board");
  expect(stdout).not.toContain("The judge allows");
});
