// What the languages share: finding the user's tools, compiling, and what a driver must do.

import { delimiter, join, resolve } from "node:path";
import { TilefallError } from "../../src/core/errors.js";
import { DRIVERS } from "./drivers.generated.js";
import type { Judge } from "./judges/judge.js";
import type { Statement } from "./statements.js";
import type { Workspace } from "./workspace.js";

const COMPILE_MS = 120_000;
const PROBE_MS = 30_000;

/**
 * A driver runs many cases in one process, each on a fresh copy of the solution. This variable holds a folder. For each
 * file `0.in`, `1.in`, ... in it, the driver loads the solution, creates `0.out`, puts the answer there, and adds a byte to
 * the file `done`. It stops at the first crash. So a function's answer is apart from whatever it prints.
 */
export const CASES_VARIABLE = "TILEFALL_CASES";
/**
 * This holds nothing, or the names of a program's input and output files with a space between. The driver then puts each
 * input under the first name too, and if the second file appears, moves it into the answer's place.
 */
export const FILES_VARIABLE = "TILEFALL_FILES";
/** For a function, this holds the `name` and the `board` of the judge's call, and then how it is written, with spaces between. */
export const CALL_VARIABLE = "TILEFALL_CALL";

/** A file, exactly as it goes to the judge. */
export interface Source {
  /** The user's own file. A copy is what runs, but it may import the files beside this one. */
  path: string;
  text: string;
  judge: Judge;
}

export interface Commands {
  /** Runs a program once, as the judge does. A function has none. */
  alone?: readonly string[];
  driver?: readonly string[];
  /** The solution's own statements that the driver does not run. */
  leftOut?: readonly LeftOut[];
  /** The same without its own calls of `solution`, in case they leave state behind. */
  withoutTests?: Commands;
}

export interface LeftOut {
  statement: Statement;
  /** Completes "line 7 …", as "fails" does. */
  reason: string;
  /** What it said as it failed. */
  stderr: string;
  /** Whether `solution` may depend on it. If so, no failure can be blamed on the solution. */
  mayMatter: boolean;
}

export type Builder = (source: Source, workspace: Workspace) => Promise<Commands>;

/** A solution that does not compile or start, with what it or its toolchain said. */
export class SolutionError extends TilefallError {
  readonly output: string;

  constructor(message: string, output = "") {
    super("solution", message);
    this.output = output;
  }
}

/** Copies a file of drivers/, which the build holds as text, and gives its path. */
export function writeDriver(workspace: Workspace, name: string): string {
  return workspace.write(join("drivers", name), DRIVERS[name]);
}

/** Tries each command until one works. The first one's messages are the ones shown. */
export async function compile(workspace: Workspace, ...commands: string[][]): Promise<void> {
  let messages: string | undefined;
  for (const command of commands) {
    const run = await workspace.run(command, { cwd: workspace.folder, timeoutMs: COMPILE_MS, keepsStderrStart: true });
    if (!run.fault) return;
    messages ??= run.stderr + run.stdout;
  }
  throw new SolutionError("the solution does not compile", messages);
}

/** The first of these programs that runs `probe` well, and what it printed. Windows and macOS ship stubs that do not. */
export async function findTool(
  what: string,
  choices: readonly (string | undefined)[],
  probe: readonly string[],
  workspace: Workspace,
): Promise<{ path: string; output: string }> {
  const names = choices.filter((name): name is string => !!name);
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  // The solution runs in another folder, where a relative path would mean something else.
  const paths = names.flatMap((name) =>
    /[\\/]/.test(name) ? [resolve(name)] : folders.map((folder) => resolve(join(folder, name))),
  );
  let stub: SolutionError | undefined;
  for (const path of paths) {
    const run = await workspace.run([path, ...probe], { cwd: process.cwd(), timeoutMs: PROBE_MS }).catch(() => null);
    if (run && !run.fault) return { path, output: run.stdout.trim() };
    if (run) stub ??= new SolutionError(`this solution needs ${what}, but ${path} does not run`, run.stderr);
  }
  throw stub ?? new SolutionError(`this solution needs ${what}, but ${names.join(" or ")} was not found on the PATH`);
}
