import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../apps/games/index.js";
import { JUDGES } from "../../apps/stress/judges/index.js";
import { createRandom } from "../../src/core/random.js";
import { runCli, tempFolder } from "../support/helpers.js";
import { FEW, FEWEST, inSweep, lacksToolFor, PYTHON, QUICKLY, solutionWith, stress } from "../support/stress.js";

const MANY = ["--json", "--cases", "300"];
const withPython = describe.skipIf(lacksToolFor("py"));

test.for(["puyo.cpp", "mooyo.py", ...inSweep("puyo.py", "puyo.java", "mooyo.cpp", "mooyo.java")])(
  "the right solution %s passes",
  async (file, { skip }) => {
    skip(lacksToolFor(file));
    const [game, extension] = file.split(".");
    const { status, report } = await stress(game, `a.${extension}`, solutionWith(file), MANY);
    expect([status, report.verdict, report.cases]).toEqual([0, "passed", 305]);
  },
);

const ONE_STEP = (empty) => [
  "while (to >= 0) rows[to--][c]",
  `for (int r = n - 1; r > 0; r--) if (old[r] == '${empty}') std::swap(old[r], old[r - 1]);
   for (int r = 0; r < n; r++) rows[r][c] = old[r];
   while (false) rows[to--][c]`,
];
const KEEP_OLD = [
  ["int to = n - 1;", "int to = n - 1; char old[100]; for (int r = 0; r < n; r++) old[r] = rows[r][c];"],
  ["#include <cstdio>", "#include <cstdio>\n#include <utility>"],
];
const FALL_AT_ONCE = ["groups++;", "groups++; fall(); memset(seen, 0, sizeof seen);"];

test
  .skipIf(lacksToolFor("cpp"))
  .each([
    ["puyo", "a group of exactly four", 4, [[">= k", "> k"]]],
    ["mooyo", "a group of exactly K", 2, [[">= k", "> k"]]],
    ...inSweep(
      ["puyo", "groups counted for rounds", 8, [["rounds += 1", "rounds += groups"]]],
      ["puyo", "falling between groups", 12, [FALL_AT_ONCE]],
      ["puyo", "one step of gravity", 12, [...KEEP_OLD, ONE_STEP(".")]],
      ["puyo", "the top row", 24, [["if (r < 0", "if (r < 1"]]],
      ["mooyo", "falling between groups", 12, [FALL_AT_ONCE]],
      ["mooyo", "one step of gravity", 6, [...KEEP_OLD, ONE_STEP("0")]],
      ["mooyo", "a K that is always 3", 3, [[">= k", ">= 3"]]],
      ["mooyo", "tall boards", 3, [["for (int r = n - 1; r >= 0; r--)", "for (int r = n - 1; r >= 0 && n < 90; r--)"]]],
    ),
  ])("%s: %s is caught and shrunk", async (game, _, mostTiles, edits) => {
  const { status, report } = await stress(game, "a.cpp", solutionWith(`${game}.cpp`, ...edits), ["--json"]);
  expect([status, report.verdict]).toEqual([1, "wrong-answer"]);
  expect(`${report.expected}\n`).toBe(runCli(["solve", game, "--engine", "reference"], report.input).stdout);
  expect(report.input.replace(/^\d+ \d+/, "").match(/[A-Z1-9]/g).length).toBeLessThanOrEqual(mostTiles);
});

withPython("Mooyo Mooyo's files", () => {
  const wrong = () => solutionWith("mooyo.py", [">= k", "> k"]);

  test("a wrong board is drawn beside the right one, with the first difference marked", async () => {
    const { stdout } = await stress("mooyo", "a.py", wrong());
    expect(stdout).toMatch(
      /Expected:\n.*\n.*\[0\].*\nActual:\n.*\n.*\[1\].*\nThe first difference, \[x\], is at row 0, column 0/,
    );
  });

  test("standard input and output will do too", async () => {
    const source = solutionWith(
      "mooyo.py",
      ['open("mooyomooyo.in")', "open(0)"],
      [', file=open("mooyomooyo.out", "w")', ""],
    );
    expect((await stress("mooyo", "a.py", source, FEWEST, QUICKLY)).report.verdict).toBe("passed");
  });

  test.each([
    ["passed", () => solutionWith("mooyo.py")],
    ["wrong-answer", wrong],
  ])("a command is judged %s, and the user's own files are neither read nor changed", (verdict, source) => {
    const cwd = tempFolder({ "a.py": source(), "mooyomooyo.in": "mine", "mooyomooyo.out": "mine" });
    const { stdout } = runCli(["stress", "mooyo", ...FEW, "--seed", "1", "--", PYTHON, "a.py"], "", { cwd });
    expect(JSON.parse(stdout).verdict).toBe(verdict);
    const files = readdirSync(cwd).filter((name) => name !== "a.py");
    expect(files.map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual(["mine", "mine"]);
  });

  test("a script that looks beside itself finds the case's files, and not the user's", () => {
    const beside = (name) => [`"${name}"`, `__import__("pathlib").Path(__file__).resolve().parent / "${name}"`];
    const cwd = tempFolder({ "a.py": solutionWith("mooyo.py", beside("mooyomooyo.in"), beside("mooyomooyo.out")) });
    const { stdout } = runCli(["stress", "mooyo", ...FEWEST, "--", PYTHON, "./a.py"], "", { cwd });
    expect([JSON.parse(stdout).verdict, readdirSync(cwd)]).toEqual(["passed", ["a.py"]]);
  });

  test("another file's name is a failure to start, and a crash is not", async () => {
    expect(await stress("mooyo", "a.py", solutionWith("mooyo.py", ["mooyomooyo.in", "input.txt"]))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("gives the board in mooyomooyo.in"),
    });
    const crashing = solutionWith("mooyo.py", ["changed = True\nwhile", "1 / 0\nwhile"]);
    expect((await stress("mooyo", "a.py", crashing, FEW)).report.verdict).toBe("crashed");
  });
});

withPython("Candy Crush", () => {
  const run = (cases, ...edits) => {
    const cwd = tempFolder({ "a.py": solutionWith("candy.py", ...edits) });
    return JSON.parse(
      runCli(["stress", "candy", "--json", "--cases", `${cases}`, "--seed", "1", "--", PYTHON, "a.py"], "", { cwd })
        .stdout,
    );
  };

  test("a command passes up to full size, or is caught", () => {
    expect(run(8)).toMatchObject({ verdict: "passed", cases: 11, limitMs: null });
    const { verdict, input } = run(40, ["while True:", "for once in [1]:"]);
    expect([verdict, JSON.parse(input).flat().length <= 16]).toEqual(["wrong-answer", true]);
  });
});

test.each(["puyo", "mooyo", "candy"])("%s: cases and their shrunk forms keep to the judge's constraints", (name) => {
  const [judge, random] = [JUDGES[name], createRandom(1)];
  const cases = Array.from({ length: 300 }, (_, index) => judge.makeCase(index, index / 300, random));
  const shrunk = cases
    .filter((_, index) => index % 37 === 0 && index < 200)
    .flatMap((puzzle) => [...judge.simplify(puzzle)]);
  const all = [...cases, ...judge.worstCases(random).map(([, puzzle]) => puzzle), ...shrunk];
  expect(all.filter((puzzle) => !judge.allows(puzzle))).toEqual([]);
  expect(all.filter((puzzle) => GAMES[name].format(puzzle).trim() !== judge.toPaste(puzzle))).toEqual([]);
});
