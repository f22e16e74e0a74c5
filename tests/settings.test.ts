// Facts that two parts of the program must agree on.

import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { GAME_NAMES, GAMES } from "../apps/games/index.js";
import { cascadePresets, formatCascade, generateCascade, parseCascade, solveCascade } from "../dist/index.js";
import { createPool } from "../dist/worker.js";
import { CLI, errorOf, jsonLines, runCli, runNode, runScript, SAMPLE, tempFolder } from "./support/helpers.js";

function openPool() {
  const pool = createPool({ threads: 1 });
  onTestFinished(() => pool.close());
  return pool;
}

/** The names that an error lists, when it refuses one that it does not know. */
const namesIn = (work) =>
  errorOf(work)
    .message.match(/(?:one of|among) (.*?)(?:, found|$)/)[1]
    .split(", ");

describe.each(GAME_NAMES)("%s", (name) => {
  const game = GAMES[name];
  const options = namesIn(() => game.checkOptions({ unknown: 1 }));
  const rules = game.family ? namesIn(() => game.checkOptions({ rules: { unknown: 1 } })) : [];
  const puzzle = game.generate({ size: 3, seed: 1 });

  test("a batch line refuses each option and rule beside its input", () => {
    const keys = [...options, ...rules];
    const lines = [...keys, "par"].map((key) => JSON.stringify({ input: puzzle, [key]: 1 }));
    const codes = jsonLines(runCli(["solve", name, "--batch"], lines.join("\n")).stdout).map(
      ({ error }) => error?.code,
    );
    expect(codes).toEqual([...keys.map(() => "bad-argument"), undefined]);
  });

  test.runIf(name !== "friends4")("a puzzle uses or refuses each of them", () => {
    for (const key of [...options, ...rules]) {
      const given = { ...(Array.isArray(puzzle) ? { rows: puzzle } : puzzle), [key]: -1 };
      expect(errorOf(() => game.copy(given)).path[0], key).toBe(key);
    }
  });
});

describe.each(Object.keys(cascadePresets))("a copy of the preset %s", (name) => {
  const rules = JSON.parse(JSON.stringify(cascadePresets[name]));
  const puzzle = generateCascade({ rules: name, seed: 1 });
  const text = formatCascade(puzzle, { rules: name });

  test("generates, writes, reads and solves as its name does", () => {
    expect(generateCascade({ rules, seed: 1 })).toEqual(puzzle);
    expect([formatCascade(puzzle, { rules }), parseCascade(text, { rules })]).toEqual([text, puzzle]);
    expect(solveCascade(text, { rules })).toEqual(solveCascade(text, { rules: name }));
    const [byName, byFields] = [name, JSON.stringify(rules)].map(
      (each) => runCli(["solve", "cascade", "--rules", each], text).stdout,
    );
    expect(byFields).toBe(byName);
  });

  test.runIf(name !== "friends4")("is taken by the game of that name", async () => {
    const { match, size } = rules;
    const pool = openPool();
    for (const each of [rules, { match, size }])
      expect(await pool.solve(name, text, { rules: each })).toEqual(solveCascade(text, { rules }));
    await expect(pool.solve(name, text, { rules: { match, size: 9 } })).rejects.toMatchObject({ path: ["rules"] });
  });
});

test("zeros are empty cells under a varied copy of Candy Crush's rules", () => {
  const rows = [
    [0, 0, 0, 0],
    [1, 2, 3, 4],
  ];
  for (const rules of [{ ...cascadePresets.candy }, { ...cascadePresets.candy, size: 4 }])
    expect(solveCascade(rows, { rules }).score).toBe(0);
  expect(solveCascade(rows, { rules: { match: "line", size: 3 } }).score).toBe(4);
});

test("an error from a pool has all that the library's has", async () => {
  const { name, ...expected } = errorOf(() => GAMES.garage.parse("2\n1 x"));
  expect(expected).toMatchObject({ found: "x", problem: expect.any(String) });
  expect({
    ...(await openPool()
      .solve("garage", "2\n1 x")
      .catch((error) => error)),
  }).toEqual({ name, ...expected });
});

describe("the versions of Node", () => {
  const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
  const versions = engines.node.match(/[\d.]+/g);

  test.each(["README.md", "README.ko.md"])("%s names those of the manifest", (path) => {
    for (const version of versions) expect(readFileSync(path, "utf8")).toContain(version);
  });

  test("the set-up refuses another at once", () => {
    const folder = tempFolder({ "old.cjs": 'Object.defineProperty(process.versions, "node", { value: "22.3.0" });' });
    const { status, stderr } = runNode(["--require", `${folder}/old.cjs`, "scripts/setup.js"]);
    expect([status, stderr]).toEqual([1, `tilefall's tools need Node ${engines.node}, and this is Node 22.3.0.\n`]);
  });

  test.each(["Array.prototype.toSpliced", "process.getBuiltinModule"])("with no %s, the command says so", (method) => {
    const folder = tempFolder({ "old.cjs": `delete ${method};` });
    const { stderr } = runNode(["--require", `${folder}/old.cjs`, CLI, "solve", "garage"], { input: SAMPLE });
    expect(stderr).toMatch(/too old: tilefall needs Node 20.19.*\[old-runtime\]/);
  });

  test("so do the library and the pool", () => {
    const { stdout } = runScript(`
      import * as tilefall from "tilefall";
      import { createPool } from "tilefall/worker";
      delete process.getBuiltinModule;
      await createPool().solve("friends4", ["AA"]).catch(({ code }) => console.log(code));
      delete Array.prototype.toSpliced;
      for (const call of ["solveGarage", "solveCollapse", "parseCollapse", "solveFriends4", "createCollapseGame"])
        try { tilefall[call]("1 1 1 1"); } catch ({ code }) { console.log(code); }`);
    expect(stdout).toBe("old-runtime\n".repeat(6));
  });
});
