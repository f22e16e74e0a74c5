import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, IS_SWEEP, runCli, SAMPLE, tempFolder } from "../support/helpers.js";
import { FEW, inSweep, lacksToolFor, QUICKLY, solutionWith, stress, stressInProcess } from "../support/stress.js";

describe.each([
  { extension: "js", garageFault: ["best(start, 3)", "best(start, 2)"] },
  { extension: "c", garageFault: ["best(3)", "best(3) - 2"] },
  ...inSweep(
    { extension: "py", garageFault: ["], 3))", "], 2))"] },
    { extension: "cpp", garageFault: ["best(board, 3)", "best(board, 2)"] },
    { extension: "java", garageFault: ["best(board, 3)", "best(board, 2)"] },
  ),
])("$extension", ({ extension, garageFault }) => {
  const run = (game, flags, ...edits) =>
    stress(game, `my answer.${extension}`, solutionWith(`${game}.${extension}`, ...edits), flags);

  describe.skipIf(lacksToolFor(extension))("a solution", () => {
    test("to Friends 4 Block passes, for all its global state, printing and test calls", async () => {
      expect(await run("friends4", FEW)).toMatchObject({
        status: 0,
        report: { verdict: "passed", cases: 16, seed: expect.any(Number) },
      });
    });

    // In the other languages, the plainest right solutions are slow on the largest boards.
    test.runIf(extension.startsWith("c"))("to Garage passes up to full size", async () => {
      expect(await run("garage", FEW)).toMatchObject({ status: 0, report: { verdict: "passed", cases: 15 } });
    });

    test("that is wrong is caught and shrunk, in both games", async () => {
      expect((await run("friends4", FEW, ["return total", "return total + 1"])).report).toMatchObject({
        verdict: "wrong-answer",
        input: "2 2\nAA\nAA\n",
        expected: 4,
        actual: 5,
      });
      expect((await run("garage", FEW, garageFault)).report).toMatchObject({
        verdict: "wrong-answer",
        input: "1\n1\n1\n1\n",
        expected: 6,
        actual: 4,
      });
    });

    test("that does not compile, or has no solution function, is status 2", async () => {
      const { status, stdout, stderr } = await run("friends4", FEW, ["return total", "return total )"]);
      expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/does not compile.*\n {2}/)]);
      const renamed = solutionWith(`friends4.${extension}`).replaceAll("solution", "answer");
      expect(await stress("friends4", `a.${extension}`, renamed)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("solution"),
      });
    });
  });
});

test.each([100, ...inSweep(2000)])("a seed repeats a run of %i cases, nearly all different", async (cases) => {
  const count = ["const empty", "require('fs').appendFileSync(process.env.LOG, board + '\\n'); const empty"];
  const boardsOfRun = async () => {
    const LOG = join(tempFolder(), "log");
    const { report } = await stress(
      "friends4",
      "a.js",
      solutionWith("friends4.js", count),
      ["--json", "--cases", `${cases}`],
      {
        env: { LOG },
      },
    );
    expect(report).toMatchObject({ verdict: "passed", cases: cases + 4 });
    return readFileSync(LOG, "utf8").split("\n");
  };
  const [first, second] = [await boardsOfRun(), await boardsOfRun()];
  expect(new Set(first)).toEqual(new Set(second));
  expect(new Set(first).size).toBeGreaterThan(0.95 * cases);
});

test.each([
  "total += (Math.calls ??= []).push(1) - 1;",
  ...inSweep("if ((Math.calls ??= []).push(1) > 1) process.exit(0);"),
])("state that outlives a case accuses nobody: %s", async (statement) => {
  const source = solutionWith("friends4.js", ["const empty", `${statement} const empty`]);
  expect((await stress("friends4", "a.js", source, ["--json", "--cases", "30"], QUICKLY)).report).toMatchObject({
    verdict: "passed",
    cases: 30,
  });
});

test.for([
  ["friends4.js", ["return total", "return String(total)"]],
  ["friends4.js", ["return total", "return [total]"]],
  ["friends4.py", ["return total", "return str(total)"]],
  ["garage.py", ["], 3))", "], 3) / 1)"]],
])("an answer of the wrong form is bad output: %s %s", async ([file, edit], { skip }) => {
  skip(lacksToolFor(file));
  expect((await stress(file.split(".")[0], file, solutionWith(file, edit), FEW)).report.verdict).toBe("bad-output");
});

test.runIf(IS_SWEEP)("a function that prints without end is timed out", async () => {
  const source = solutionWith("friends4.js", [
    "const empty",
    "for (;;) require('fs').writeSync(1, 'x'.repeat(1e5)); const empty",
  ]);
  expect((await stress("friends4", "a.js", source, ["--json", "--timeout", "2"])).report.verdict).toBe("timed-out");
});

test.each([
  ["console.log('rows:\\n1 2\\n6')", "Actual:\n  rows:\n  1 2\n  6\nThe last line is the right answer."],
  ["console.log('rows:\\r\\n7')", "Actual:\n  rows:\n  7\n\nTo repeat"],
  ["console.log('x\\n'.repeat(1e5) + 6)", "  x\n  6\nThe last line is the right answer."],
])("several lines of output are shown as lines: %s", async (source, shown) => {
  expect((await stress("garage", "a.js", source)).stdout).toContain(shown);
});

describe("--input", () => {
  const run = (game, source, input, flags) =>
    stress(game, "a.js", source, ["--input", "mine", ...flags], { beside: { mine: input } });

  test("is tried first", async () => {
    const source = solutionWith("garage.js", [
      "best(start, 3)",
      "best(start, 3) + (colors.join('') === '112211334412')",
    ]);
    expect((await run("garage", source, SAMPLE, ["--json"])).report).toMatchObject({
      cases: 1,
      input: SAMPLE,
      expected: 15,
      actual: 16,
    });
    expect((await run("garage", source, SAMPLE, [])).stdout).toMatch(/^Wrong answer on your input/);
  });

  test("takes any form that solve does, and the run goes on after it", async () => {
    const { stdout } = await run("friends4", solutionWith("friends4.js"), '2, 2, ["AA", "AA"]\r\n', ["--cases", "3"]);
    expect(stdout).toMatch(/^Passed.* 8 cases.\nOn your input it gave 4, which is right/);
  });

  test.each([
    ["2\n1 x", /mine: line 2, column 3/],
    ["1\n1 1 0", /mine/],
    ['{"visibleRows": 1, "rows": [[1, 2]]}', /mine: the judge would not give this input/],
  ])("is refused if the judge would not give it: %j", async (input, message) => {
    expect(await run("garage", "", input, [])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

test("the report has the input, both answers, the reason and the seed", async () => {
  const { stdout } = await stress("friends4", "a.js", solutionWith("friends4.js", ['empty = "."', 'empty = "X"']), [
    "--seed",
    "1",
  ]);
  expect(stdout).toMatchSnapshot();
});

test("a pass shows the slowest worst case beside the judge's limit", async () => {
  const { stdout, status } = await stressInProcess([
    "garage",
    "--cases",
    "5",
    "--",
    process.execPath,
    CLI,
    "solve",
    "garage",
  ]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Passed.* 8 cases.\nSlowest.* s \(.*The judge allows 2 s/),
  ]);
});

test.each([
  ["crashed", "console.error('boom \\x1b[2J'); process.exit(3)", { stderr: "boom \x1b[2J\n", input: "1\n1\n1\n1\n" }],
  ["timed-out", "for (;;);", { cases: 1, actual: null }],
  ["bad-output", "console.log('answer: 6')", { actual: "answer: 6" }],
  ["bad-output", "", { actual: null }],
  ["bad-output", "for (;;) try { require('fs').writeSync(1, '6'.repeat(1e5)) } catch {}", { cases: 1 }],
])("%s: %s", async (verdict, source, fields) => {
  const flags = ["--timeout", verdict === "timed-out" ? "0.5" : "60"];
  expect(await stress("garage", "a.js", source, [...flags, "--json"])).toMatchObject({
    status: 1,
    report: { verdict, ...fields },
  });
  expect((await stress("garage", "a.js", source, flags)).stdout).not.toContain("\x1b");
});

test("a command gets its arguments as they are, with no shell", () => {
  const args = [process.execPath, "-e", "console.log(process.argv[1])", "--", "$(echo 6); --help"];
  expect(JSON.parse(runCli(["stress", "friends4", "--json", "--", ...args]).stdout).actual).toBe("$(echo 6); --help");
});

test.runIf(process.platform === "linux").each(["Ctrl-C", "a time-out"])(
  "no process or file is left after %s",
  async (ending) => {
    const [cwd, scratch] = [tempFolder(), tempFolder()];
    const log = join(cwd, "pids");
    const script = `const { pid } = require("child_process").spawn("sleep", ["100"]);
    require("fs").appendFileSync("pids", pid + " " + process.pid + " ");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`;
    const args = [
      CLI,
      "stress",
      "garage",
      "--timeout",
      ending === "Ctrl-C" ? "100" : "3",
      "--",
      process.execPath,
      "-e",
      script,
    ];
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR: scratch } });
    const closed = once(child, "close");
    await expect.poll(() => existsSync(log) && readFileSync(log, "utf8") !== "", { timeout: 60_000 }).toBe(true);
    if (ending === "Ctrl-C") child.kill("SIGINT");
    expect((await closed)[0]).toBe(ending === "Ctrl-C" ? 130 : 1);

    const isRunning = (pid) =>
      /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());
    await expect
      .poll(() => readFileSync(log, "utf8").trim().split(" ").filter(isRunning), { timeout: 60_000 })
      .toEqual([]);
    expect(readdirSync(scratch)).toEqual([]);
  },
);
