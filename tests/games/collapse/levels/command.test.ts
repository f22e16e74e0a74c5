// Levels in the command and the pool.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createPool } from "../../../../dist/worker.js";
import { generateCollapse, generateLevel, rateLevel } from "../../../../src/index.js";
import { CLI, IS_SWEEP, jsonLines, runCli } from "../../../support/helpers.js";

const rules = { collect: { R: 10 }, stone: "X" };
const options = {
  rules,
  size: 6,
  colors: ["R", "G", "B"],
  stones: 2,
  refill: true,
  winRate: 0.5,
  player: "random",
  seed: "day 1",
};
const { level, moves } = generateLevel(options);

test("the pool makes and rates the same levels, and can be aborted", async () => {
  const pool = createPool({ threads: 1 });
  onTestFinished(() => pool.close());
  const endless = { games: 1_000_000, player: "planner", signal: AbortSignal.timeout(200) };
  await expect(pool.rateLevel(generateCollapse({ seed: 1 }), endless)).rejects.toMatchObject({ name: "TimeoutError" });
  await expect(pool.generateLevel({ stones: 1 })).rejects.toMatchObject({ path: ["stones"] });
  expect(await pool.generateLevel(options)).toEqual({ level, moves });
  expect(await pool.rateLevel(level, { shuffle: true })).toEqual(rateLevel(level, { shuffle: true }));
});

test("generate --winnable prints the library's level", () => {
  const flags = [
    "--size",
    "6",
    "--colors",
    "R,G,B",
    "--stones",
    "2",
    "--refill",
    "--win-rate",
    "50%",
    "--player",
    "random",
  ];
  const { stdout } = runCli([
    "generate",
    "collapse",
    "--winnable",
    "--rules",
    JSON.stringify(rules),
    ...flags,
    "--seed",
    "day 1",
  ]);
  expect(JSON.parse(stdout)).toEqual(level);
});

test("rate gives the library's rating, alone or in a batch, where a line's options come first", () => {
  const flags = ["rate", "collapse", "--games", "99", "--seed", "4", "--shuffle", "--player", "greedy"];
  const expected = (more) => rateLevel(level, { games: 99, seed: 4, shuffle: true, player: "greedy", ...more });
  expect(JSON.parse(runCli([...flags, "--json"], JSON.stringify(level)).stdout)).toEqual(expected());
  const lines = [
    { name: "a", input: level, options: { turns: 3 } },
    { input: level, games: 5 },
  ];
  const { stdout, status } = runCli([...flags, "--batch"], lines.map((line) => JSON.stringify(line)).join("\n"));
  expect([status, ...jsonLines(stdout)]).toMatchObject([2, { name: "a", ...expected({ turns: 3 }) }, { line: 2 }]);
});

test("a preset's levels go from generate to rate, and scores are drawn as a spread", () => {
  const pack = runCli(["generate", "former", "--winnable", "--turns", "25", "--count", "2", "--seed", "1"]).stdout;
  expect(
    jsonLines(runCli(["rate", "former", "--batch"], pack).stdout).map(({ name, winsBy }) => [name, winsBy.length]),
  ).toEqual([
    ["seed 1", 26],
    ["seed 2", 26],
  ]);
  const { stdout } = runCli(["rate", "samegame", "--games", "500"], JSON.stringify(generateCollapse({ seed: 1 })));
  expect(stdout).toMatch(/^The planner won 0\.0% ± 0\.76 of 500 games\.\nLowest .*\n\nScores\n(.* to .*%.*\n){5,13}$/);
});

test.runIf(IS_SWEEP)("with --count, a level that cannot be made is an error line, and the rest go on", () => {
  const hopeless = [
    "--rules",
    '{"minGroup": 9, "target": 9}',
    "--size",
    "2",
    "--winnable",
    "--seed",
    "1",
    "--count",
    "2",
  ];
  const { stdout, status } = runCli(["generate", "collapse", ...hopeless]);
  expect([status, ...jsonLines(stdout)]).toMatchObject([2, { error: { code: "limit" } }, { name: "seed 2" }]);
});

test.skipIf(process.platform === "win32")("Ctrl-C prints the rating of the games that are over", async () => {
  const child = spawn(process.execPath, [CLI, "rate", "samegame", "--games", "1000000", "--json"]);
  const [stdout, exit] = [child.stdout.toArray(), once(child, "exit")];
  child.stdin.end(JSON.stringify(generateCollapse({ seed: 1 })));
  await setTimeout(2500);
  child.kill("SIGINT");
  expect([(await exit)[0], JSON.parse((await stdout).join("")).games > 0]).toEqual([130, true]);
});

test.each([
  [["rate", "garage"], /garage has no levels/],
  [["rate", "former"], /former has its own/],
  [["rate", "collapse", "--player", "planer"], /did you mean planner/],
  [["generate", "former", "--win-rate", "50"], /--win-rate: expected a share/],
])("%j is refused", (args, message) => {
  expect(runCli(args, JSON.stringify(level))).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
