// Tells a solution that cannot run here from one that a board defeats.

import { readdirSync } from "node:fs";
import { describe } from "../../src/core/wording.js";
import type { Trial } from "./runner.js";
import { type Attempt, attempt, neededButLeftOut, type Solution } from "./solution.js";
import { SolutionError } from "./toolchain.js";

const MISSING_CODE =
  /\b(ModuleNotFoundError|ImportError|ERR_MODULE_NOT_FOUND|Cannot find module|ClassNotFoundException|UnsupportedClassVersionError|can't open file|Unable to access jarfile|error while loading shared libraries|_ is not defined)\b/;
/** How Python, Node and Java report a missing file, with its name. */
const MISSING_FILE =
  /FileNotFoundError: .*?'(.+)'|ENOENT: .*?, open '(.+)'|(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \(.*)?$/m;
/** A call that opens a file, and the first text in it. In C and C++ a missing file makes no noise. */
const OPENING =
  /\b(?:\w*open(?:_s)?|i?fstream\b\s*\w*|readFileSync|File\w*|Paths?\.(?:get|of))\s*[({][^"'()\n]*["']([^"'\n]+)["'](?!\s*,\s*["'][wa])/g;
const COMMENT_OR_STRING = /("(?:\\.|[^"\\\n])*"|'[^'\n]*')|\/\/.*|# (?!\s*(?:if|e|def)).*|\/\*[\s\S]*?\*\//g;
const CONDITIONAL = /^[ \t]*#\s*if(n?)def\s+(\w+)[\s\S]*?#\s*e(?:ndif|lse)/gm;
/** How runtimes and shells end a program that they cannot run. Any other status is the program's own choice. */
const RUNTIME_FAULT = /^(signal|exit status (1|2|126|127)$)/;
/** How `leftOut` in drivers/Driver.java ends. */
const REACHED_STUB = "exit status 213";

/** Throws if the failure has nothing to do with its board. `otherInput` is a larger board, to compare with. */
export async function checkStarted(
  solution: Solution,
  source: string,
  failure: Trial,
  otherInput: string,
): Promise<void> {
  const { verdict, actual } = failure;
  // If `solution` may need a statement that was left out, then what stopped that statement is the real cause.
  const needed = neededButLeftOut(solution);
  const run = needed ? { ...failure.run, stderr: needed.stderr, fault: needed.reason } : failure.run;
  const refuse = (cause: string): SolutionError =>
    new SolutionError(`the solution could not start: ${cause}`, run.stderr);
  const { call, defines, files, links = {} } = solution.judge;
  const name = call?.name;
  const instead = solution.alone
    ? `the judge gives the board ${files ? `in ${files.input}, in the folder that it runs in` : "on standard input"}`
    : `the judge passes the board to ${name}`;
  const reads = (file: string): SolutionError =>
    refuse(`it reads the file ${describe(file.replace(/.*[\\/]/, ""))}, but ${instead}`);

  const missingFile = MISSING_FILE.exec(run.stderr)?.slice(1).find(Boolean);
  if (missingFile && (!run.hasRead || (run.fault && !solution.alone))) throw reads(missingFile);
  if (run.fault && MISSING_CODE.test(run.stderr)) throw refuse("it needs code that was not found");
  if (needed) {
    const fault = `line ${needed.statement.firstLine} ${needed.reason}`;
    throw refuse(`${fault}. It was left out before ${name} was called, but ${name} may need it`);
  }
  if (run.fault === REACHED_STUB && solution.driver) throw refuse("it calls a method that needs a library for tests");
  if (!solution.alone) {
    if (run.hasRead) return;
    throw refuse(`it ${verdict === "timed-out" ? "was cut off" : "ended"} before ${name} was called`);
  }
  const entries = solution.driver && actual === null && !run.fault ? readdirSync(solution.cwd) : [];
  const written = entries.find((entry) => !Object.keys(links).some((link) => link.startsWith(`${entry}/`)));
  const file = fileReadBy(source, defines);
  if (file && file !== files?.input && !run.hasRead && !source.includes("dev/stdin")) throw reads(file);
  if (written)
    throw refuse(`it writes the file ${describe(written)}, but the judge takes the answer from standard output`);
  if (run.hasRead || verdict !== "crashed" || !RUNTIME_FAULT.test(run.fault ?? "")) return;
  for (const input of ["", otherInput]) {
    if (!isAlike(await attempt(solution, { input, expected: 0 }, failure.timeoutMs), failure)) return;
  }
  throw refuse(`it ends with ${run.fault} whatever the input is`);
}

function fileReadBy(source: string, defines: readonly string[]): string | undefined {
  const uncommented = source.replace(COMMENT_OR_STRING, "$1");
  const isDefined = (name: string): boolean =>
    defines.includes(name) || new RegExp(`#\\s*define\\s+${name}\\b`).test(uncommented);
  const code = uncommented.replace(CONDITIONAL, (whole, not, name) => (isDefined(name) === !not ? whole : ""));
  const text = Array.from(code.matchAll(OPENING), (match) => match[1]).find(
    (each) => !/^(\/dev\/|[wa][bt+]?$)/.test(each),
  );
  // In `fopen(PATH, "r")` the first text is the mode, so the file's name is looked for elsewhere.
  return text && /^r[bt+]?$/.test(text) ? /"([^"\n]+\.(?:txt|in|inp|dat))"/.exec(code)?.[1] : text;
}

function isAlike({ run: one }: Attempt, { run: other }: Attempt): boolean {
  return one.fault === other.fault && one.stdout === other.stdout && one.stderr === other.stderr;
}
