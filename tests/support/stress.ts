import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { runStress } from "../../apps/stress/command.js";
import { JUDGES } from "../../apps/stress/judges/index.js";
import * as output from "../../apps/terminal/output.js";
import { reportError } from "../../apps/terminal/report.js";
import { IS_SWEEP, tempFolder } from "./helpers.js";

export const FEW = ["--json", "--cases", "12"];
/** With `QUICKLY`, for a test that is not about large boards. */
export const FEWEST = ["--json", "--cases", "4"];
export const QUICKLY = { hasWorstCases: false };

/** Rows of a table that only `npm run test:sweep` runs. Leave one of each kind outside. */
export const inSweep = (...rows) => (IS_SWEEP ? rows : []);

// Node reads these certificates at every start, which can double its time.
delete process.env.NODE_EXTRA_CA_CERTS;

const TOOLS = { js: process.execPath, py: "python3", c: "gcc", cpp: "g++", java: "javac" };
const missing = Object.keys(TOOLS).filter(
  (extension) => !process.env.TILEFALL_ALL_TOOLS && spawnSync(TOOLS[extension], ["--version"]).error !== undefined,
);
if (missing.length > 0) console.warn(`Skipping the stress tests that need ${missing.map((each) => TOOLS[each])}.`);

/** Takes an extension, or a file's name. */
export const lacksToolFor = (name) => missing.includes(name.split(".").at(-1));

/** The interpreter itself, since a version manager's shim is slow to start. */
export const PYTHON = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).stdout?.trim();
if (PYTHON) process.env.PYTHON = PYTHON;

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

/**
 * Runs the command in this process. Its clock barely moves, so that a busy machine skips no case, finds no solution too
 * slow and cuts no shrinking short. Time-outs still fire.
 */
export async function stressInProcess([game, ...args], { cwd = ".", env = {}, hasWorstCases = true } = {}) {
  const home = process.cwd();
  const run = { stdout: "", stderr: "" };
  let nowMs = 0;
  const mocks = [
    vi.spyOn(performance, "now").mockImplementation(() => (nowMs += 0.001)),
    vi.spyOn(output, "print").mockImplementation((text) => (run.stdout += `${text}\n`)),
    vi.spyOn(output, "writeToStderr").mockImplementation((text) => (run.stderr += text)),
    vi.spyOn(output, "warn").mockImplementation((text) => (run.stderr += `tilefall: ${text}\n`)),
    vi.spyOn(output, "outputScreen").mockReturnValue({ inColor: false, width: 80 }),
    // The command's handlers for signals would outlive the run.
    vi.spyOn(process, "on").mockReturnThis(),
    ...(hasWorstCases ? [] : [vi.spyOn(JUDGES[game], "worstCases").mockReturnValue([])]),
  ];
  for (const [key, value] of Object.entries(env)) vi.stubEnv(key, value);
  process.chdir(cwd);
  try {
    run.status = await runStress([game, ...args]).catch(reportError);
  } finally {
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const mock of mocks) mock.mockRestore();
  }
  return { ...run, report: args.includes("--json") && run.stdout ? JSON.parse(run.stdout) : undefined };
}

/** Runs `stress` on a file, and checks that it leaves nothing in the temporary folder or the user's. */
export async function stress(game, name, source, flags = [], { env = {}, beside = {}, hasWorstCases } = {}) {
  const files = { [name]: source, ...beside };
  const [cwd, scratch] = [tempFolder(files), tempFolder()];
  const args = [game, name, "--seed", process.env.SEED ?? "1", ...flags];
  const run = await stressInProcess(args, { cwd, env: { TMPDIR: scratch, ...env }, hasWorstCases });
  expect([readdirSync(scratch), readdirSync(cwd).sort()]).toEqual([[], Object.keys(files).sort()]);
  return run;
}
