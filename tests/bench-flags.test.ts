// The benchmark's flags, and the rows that they choose.

import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { buildCommit, findCommit } from "../bench/builds.js";
import { parseFlags } from "../bench/flags.js";
import { measure } from "../bench/measure.js";
import { planRun } from "../bench/plan.js";
import { findProvenance, git } from "../bench/provenance.js";
import { listRows, select } from "../bench/selection.js";

const folder = mkdtempSync(join(tmpdir(), "tilefall-bench-"));
afterAll(() => rmSync(folder, { recursive: true }));

const plan = async (...args) => planRun(parseFlags(args));
const once = (race) => measure({ ...race, mostLaps: 1 }, { laps: 1, lapMs: 0 });
const enginesOf = async (race) => (await once(race)).timings.map(({ engine }) => engine);

function fileOf(text) {
  const path = join(mkdtempSync(join(folder, "file-")), "file");
  writeFileSync(path, text);
  return path;
}

test.each([
  ["--quik", "did you mean --quick?"],
  ["--filter", "--filter needs a value"],
  ["--peer=", "--peer needs a value"],
  ["--seed x", "--seed: expected a whole number"],
  ["turns", "use --filter"],
  ["--peer a --against b", "--peer does not go with --against"],
  ["--game garage", "--game names the game of --boards"],
  ["--boards a --game garag", "did you mean garage?"],
  ["--chart no/such/chart.svg", "there is no folder"],
])("%s is refused", (args, message) => {
  expect(() => parseFlags(args.split(" "))).toThrow(message);
});

test("a filter needs no ×, and slow suites run only by name", async () => {
  const { timed } = await plan("--all");
  const namesOf = (filter) => select(timed, filter).map(({ name }) => name);
  expect(listRows(timed, "15x15")).toContain("garage-kernel/15×15, 4 colours");
  expect(listRows(timed, "15 X 15")).toEqual(listRows(timed, "15×15"));
  for (const filter of ["", "15x15", "turns"]) expect(namesOf(filter)).not.toContain("garage-six-turns");
  expect(namesOf("garage-six-turns")).toEqual(["garage-six-turns"]);
  expect(listRows(timed, "six")).toEqual(["garage-six-turns/15×15, 4 colours  (only with --filter garage-six-turns)"]);
});

test("a plain run is one table, with every row on three engines", async () => {
  const { timed, scored } = await plan("--quick");
  expect([timed.length, scored]).toEqual([1, []]);
  for (const row of timed[0].rows)
    expect(row.contenders().map(({ name }) => name)).toEqual(["wasm", "JavaScript", "reference"]);
});

describe("--peer", () => {
  const firstRow = async (command) => (await plan("--quick", "--peer", command)).timed[0].rows[0];

  test("runs its eleven families, and nothing else", async () => {
    const { timed, scored } = await plan("--peer", "unused");
    expect([...timed, ...scored].map(({ name, rows }) => [name, rows.length])).toEqual([["peer", 11]]);
  });

  test("has a start-up to take off", async () => {
    expect(await enginesOf(await firstRow("node dist/cli.cjs solve garage"))).toEqual([
      "tilefall",
      "peer",
      "peer's start-up",
    ]);
  });

  test.each([
    ["console.log(1)", "peer answers 1, and tilefall"],
    ["console.log('hello')", "not a score"],
    ["process.exit(3)", "peer failed"],
  ])("reports a program that does %s", async (source, message) => {
    await expect(once(await firstRow(`node "${fileOf(source)}"`))).rejects.toThrow(message);
  });
});

describe("--boards", () => {
  const line = (entry) => `${JSON.stringify(entry)}\n`;
  const input = "1\n1\n1\n1\n";
  const rowsOf = async (text, ...args) => (await plan("--boards", fileOf(text), ...args)).timed[0].rows;

  test("makes a row of each line, or one row of a long file", async () => {
    const rows = await rowsOf(`${line({ name: "tiny", input })}\n${line({ input, options: { maxPositions: 5 } })}`);
    expect(rows.map(({ name }) => name)).toEqual(["tiny", "line 3"]);
    expect(await enginesOf(rows[0])).toEqual(["this build", "reference"]);
    expect(await enginesOf(rows[1])).toEqual(["this build"]);
    expect(await rowsOf(line({ input }).repeat(21))).toMatchObject([{ name: "21 boards" }]);
  });

  test.each(["friends4", "samegame"])("takes --game %s", async (game) => {
    const [row] = await rowsOf(line({ input: "AA\nAA\n" }), "--game", game);
    expect(await enginesOf(row)).toEqual(["this build", "reference"]);
  });

  test.each([
    ["\n", "it has no boards"],
    [`${line({ input })}oops`, /line 2.*a line of JSON/],
    [line({}), /line 1.*input/],
    [line({ input, turns: 4 }), 'inside "options"'],
    [line({ input, options: { turns: -1 } }), "turns"],
    [line({ input: "AA\nAA\n" }), "--game"],
  ])("refuses %j", async (text, message) => {
    await expect(rowsOf(text)).rejects.toThrow(message);
  });

  test("names a file that is missing", async () => {
    await expect(plan("--boards", "no-such-file")).rejects.toThrow("--boards no-such-file: ");
  });
});

describe("in a repository", () => {
  function repositoryWith(buildScript) {
    const root = mkdtempSync(join(folder, "repository-"));
    for (const name of ["scripts", "node_modules"]) mkdirSync(join(root, name));
    writeFileSync(join(root, "scripts/build.js"), buildScript);
    git(root, "init");
    git(root, "add", ".");
    git(root, "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-m", "Start");
    return root;
  }

  test("a run knows its commit, and whether the tree has changed", () => {
    const root = repositoryWith("");
    expect(findProvenance(root)).toMatchObject({ commit: findCommit(root, "HEAD"), isDirty: false });
    writeFileSync(join(root, "scripts/build.js"), "changed");
    expect(findProvenance(root)).toMatchObject({ isDirty: true, machine: { node: process.versions.node } });
    expect(findProvenance(join(folder, "nowhere"))).toMatchObject({ commit: null });
  });

  test("--against takes only a commit, and no shell sees it", () => {
    const root = repositoryWith("");
    for (const text of ["nothing", "^HEAD", "--all", "HEAD; touch made", "$(touch made)"])
      expect(() => findCommit(root, text)).toThrow("git finds no commit");
    expect(existsSync(join(root, "made"))).toBe(false);
  });

  test("--against builds a commit once", () => {
    const root = repositoryWith('require("node:fs").mkdirSync("dist")');
    const commit = findCommit(root, "HEAD");
    const announce = vi.fn();
    expect(buildCommit(root, commit, announce)).toBe(buildCommit(root, commit, announce));
    expect(announce).toHaveBeenCalledOnce();
    expect(readdirSync(join(root, "build/against"))).toEqual([commit]);
    expect(existsSync(join(root, "node_modules"))).toBe(true);
  });

  test("--against keeps nothing of a build that fails", () => {
    const root = repositoryWith("process.exit(1)");
    expect(() => buildCommit(root, findCommit(root, "HEAD"), vi.fn())).toThrow("does not build");
    expect(readdirSync(join(root, "build/against"))).toEqual([]);
  });
});
