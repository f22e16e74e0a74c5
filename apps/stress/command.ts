import { constants } from "node:os";
import { TilefallError } from "../../src/core/errors.js";
import { randomSeed } from "../../src/core/random.js";
import { GAMES } from "../games/index.js";
import { integerFlag, parseCommandLine, secondsFlag, usage } from "../terminal/flags.js";
import { nameOf, readInput } from "../terminal/input.js";
import { outputScreen, print, StatusLine, writeToStderr } from "../terminal/output.js";
import { type Origin, reportError } from "../terminal/report.js";
import { Hunt } from "./hunt.js";
import { JUDGES } from "./judges/index.js";
import type { Judge } from "./judges/judge.js";
import { buildSolution, languageOf } from "./languages.js";
import { describeLeftOut, jsonReport, linesOf, quoteOutput, textReport } from "./report.js";
import type { Solution } from "./solution.js";
import { SolutionError } from "./toolchain.js";
import { Workspace } from "./workspace.js";

const FLAGS = { seed: "string", cases: "string", timeout: "string", input: "string", json: "boolean" } as const;
const SHOWN_LINES = 40;

export async function runStress(args: string[]): Promise<number> {
  const split = args.includes("--") ? args.indexOf("--") : args.length;
  const ownCommand = args.slice(split + 1);
  const { game: name, operands, flags } = parseCommandLine(args.slice(0, split), FLAGS);
  const game = GAMES[name];
  const judge = JUDGES[name];
  if (!judge) throw usage(`stress does not apply to ${name}: no judge sets it as a problem`);
  if (operands.length + Number(Boolean(ownCommand[0])) !== 1)
    throw usage("stress needs one source file, or -- and a command");
  const path = operands.at(0);
  const language = path === undefined ? undefined : languageOf(path, name, judge);
  const seed = integerFlag("seed", flags.seed, 0) ?? randomSeed();
  const askedCases = integerFlag("cases", flags.cases, 1);
  const timeoutMs = secondsFlag("timeout", flags.timeout);
  if (timeoutMs === 0) throw usage("--timeout: expected more than 0 seconds");
  const limitSeconds = judge.limitSeconds(language);

  const status = new StatusLine();
  const workspace = new Workspace();
  let origin: Origin | undefined;
  cleanUpOnSignal(workspace, status);
  try {
    let ownPuzzle: unknown;
    if (flags.input !== undefined) {
      origin = { name: nameOf(flags.input) };
      origin.text = readInput(flags.input);
      ownPuzzle = withinConstraints(judge, game.parse(origin.text));
    }
    origin = path === undefined ? undefined : { name: path };
    const source = path === undefined ? "" : readInput(path).replace(/^\ufeff/, "");
    status.show("compiling");
    const solution: Solution =
      path && language
        ? await buildSolution(language, { path, text: source }, judge, workspace)
        : { alone: ownCommand, judge, cwd: process.cwd(), workspace };
    const hunt = new Hunt(game, judge, solution, (text) => status.show(text));
    const findings = await hunt.run({ seed, askedCases, timeoutMs, ownPuzzle, limitSeconds, source });
    status.clear();
    for (const each of solution.leftOut ?? []) writeToStderr(`${describeLeftOut(each)}\n`);
    const context = { game, judge, seed, askedCases, limitSeconds };
    print(flags.json ? jsonReport(findings, context) : textReport(findings, context, outputScreen()));
    return findings.failure ? 1 : 0;
  } catch (error) {
    status.clear();
    const exitStatus = reportError(error, origin);
    if (error instanceof SolutionError && error.output.trim())
      writeToStderr(`${quoteOutput(linesOf(error.output).slice(0, SHOWN_LINES))}\n`);
    return exitStatus;
  } finally {
    workspace.dispose();
  }
}

/** Refuses a puzzle that the judge would not give, since a right solution may fail on it. */
function withinConstraints(judge: Judge, puzzle: unknown): unknown {
  if (judge.allows(puzzle)) return puzzle;
  throw new TilefallError("limit", `the judge would not give this input: it promises ${judge.constraints}`);
}

/** The solution runs in a process group of its own, which a terminal's Ctrl-C does not reach. */
function cleanUpOnSignal(workspace: Workspace, status: StatusLine): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.on(signal, () => {
      status.clear();
      workspace.dispose();
      process.exit(128 + constants.signals[signal]);
    });
  }
}
