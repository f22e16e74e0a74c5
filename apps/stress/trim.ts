// Loading a script runs its top-level lines. This loads it as written, and leaves out only those that prove to be in the way.

import { readFileSync } from "node:fs";
import { Dependencies, type Statement } from "./statements.js";
import type { Commands, LeftOut } from "./toolchain.js";
import type { Run, Workspace } from "./workspace.js";

/**
 * With a file's path in this variable, a driver only loads the script. It adds a line to the file before each statement,
 * with the statement's line number and a time in milliseconds, and one with the number 0 at the end.
 */
const TRACE_VARIABLE = "TILEFALL_TRACE";
/** A statement that is still running after this long is taken to be endless, unless `solution` may need it. */
const LOAD_MS = 2000;
/** Every case loads the script again, so slower tests would leave time for only a few hundred cases. */
const SLOW_TESTS_MS = 30;

export interface Script {
  /** The name of the function that the judge calls. */
  solution: string;
  statements: readonly Statement[];
  driverWithout(absent: readonly Statement[], isTraced: boolean): string[];
}

interface Trimmed {
  driver: string[];
  leftOut: LeftOut[];
  /** How long the tests that are still in it take. */
  testsMs: number;
}

export async function trim(script: Script, workspace: Workspace): Promise<Commands> {
  const dependencies = new Dependencies(script.statements, script.solution);
  const leaveOut = (statement: Statement, reason: string, stderr = ""): LeftOut => ({
    statement,
    reason,
    stderr,
    mayMatter: dependencies.mayMatter(statement),
  });

  /** Leaves out one more statement for as long as one stops the script from loading. */
  async function loadWithout(leftOut: LeftOut[]): Promise<Trimmed> {
    const absent = leftOut.map(({ statement }) => statement);
    const { run, steps } = await trace(script, absent, workspace);
    const last = steps.at(-1)?.statement;
    const isCutOff = run.ending === "timed-out";
    const isSlowSetUp = last && isCutOff && dependencies.mayMatter(last) && !dependencies.isTest(last);
    if (last && !isSlowSetUp && !absent.includes(last)) {
      const reason = isCutOff ? "takes too long" : run.fault ? "fails" : "exits";
      return loadWithout([...leftOut, leaveOut(last, reason, run.stderr)]);
    }
    const tests = steps.filter(({ statement }) => statement && dependencies.isTest(statement));
    return {
      driver: script.driverWithout(absent, false),
      leftOut,
      testsMs: tests.reduce((sum, { ms }) => sum + ms, 0),
    };
  }

  const loaded = await loadWithout([]);
  const tests = script.statements.filter(
    (each) => dependencies.isTest(each) && !loaded.leftOut.some(({ statement }) => statement === each),
  );
  if (tests.length === 0) return loaded;
  const isSlow = loaded.testsMs > SLOW_TESTS_MS && !tests.some((each) => dependencies.mayMatter(each));
  const reason = isSlow ? "is among tests that take too long" : "is among tests that leave state behind";
  const withoutTests = await loadWithout([...loaded.leftOut, ...tests.map((each) => leaveOut(each, reason))]);
  return isSlow ? withoutTests : { ...loaded, withoutTests };
}

/** Loads the script once. The last step has no statement if it got to the end. */
async function trace(
  script: Script,
  absent: readonly Statement[],
  workspace: Workspace,
): Promise<{ run: Run; steps: { statement?: Statement; ms: number }[] }> {
  const path = workspace.write("trace", "");
  const run = await workspace.run(script.driverWithout(absent, true), {
    cwd: workspace.makeFolder(),
    timeoutMs: LOAD_MS,
    hears: "stderr",
    env: { [TRACE_VARIABLE]: path },
  });
  const marks = Array.from(readFileSync(path, "utf8").matchAll(/(\d+) (\S+)/g), (match) => match.slice(1).map(Number));
  const steps = marks.map(([line, at], index) => ({
    statement: script.statements.find(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine),
    ms: (marks[index + 1]?.[1] ?? at) - at,
  }));
  return { run, steps };
}
