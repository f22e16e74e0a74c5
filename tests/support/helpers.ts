import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.cjs");
export const SAMPLE = "2\n1 1\n2 2\n1 1\n3 3\n4 4\n1 2\n";
export const IS_LONG = import.meta.env.MODE === "long";

export const loadCases = (name) =>
  readFileSync(`tests/cases/${name}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const debugModule = () => new WebAssembly.Module(readFileSync("build/debug.wasm"));

export const runNode = (args, options = {}) =>
  spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28, ...options });

export const runCli = (args, input = "", options = {}) => runNode([CLI, ...args], { input, ...options });

/** Runs a module in a fresh process, where "tilefall" is the built package. */
export const runScript = (source, flags = []) => runNode([...flags, "--input-type=module", "-e", source]);

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A folder with these files in it, removed after the test. */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tilefall-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("expected an error");
}

/** `npm run test:sweep` runs the whole of the tables that the default mode takes a sample of. */
export const IS_SWEEP = import.meta.env.MODE === "sweep";
