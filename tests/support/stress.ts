import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { runCli, tempFolder } from "./helpers.js";

export const FEW = ["--json", "--cases", "12"];

const TOOLS = { js: process.execPath, py: "python3", c: "gcc", cpp: "g++", java: "javac" };
const missing = Object.keys(TOOLS).filter(
  (extension) => !process.env.TILEFALL_ALL_TOOLS && spawnSync(TOOLS[extension], ["--version"]).error !== undefined,
);
if (missing.length > 0) console.warn(`Skipping the stress tests that need ${missing.map((each) => TOOLS[each])}.`);

/** Takes an extension, or a file's name. */
export const lacksToolFor = (name) => missing.includes(name.split(".").at(-1));

/** A right solution from tests/solutions, with pieces of it replaced. */
export function solutionWith(name, ...edits) {
  return edits.reduce(
    (source, [from, to]) => {
      expect(source).toContain(from);
      return source.replace(from, to);
    },
    readFileSync(join("tests/solutions", name), "utf8"),
  );
}

/** Runs `stress` on a file, and checks that it leaves nothing in the temporary folder or the user's. */
export function stress(game, name, source, flags = [], { env = {}, beside = {} } = {}) {
  const files = { [name]: source, ...beside };
  const [cwd, scratch] = [tempFolder(files), tempFolder()];
  const run = runCli(["stress", game, name, "--seed", process.env.SEED ?? "1", ...flags], "", {
    cwd,
    env: { ...process.env, TMPDIR: scratch, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  expect([readdirSync(scratch), readdirSync(cwd).sort()]).toEqual([[], Object.keys(files).sort()]);
  return { ...run, report: flags.includes("--json") && run.stdout ? JSON.parse(run.stdout) : undefined };
}
