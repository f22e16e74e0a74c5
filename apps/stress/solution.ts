// Runs the user's solution on one puzzle in a fresh process, or on many in one, and judges what comes back.

import {
  copyFileSync,
  existsSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join, normalize, resolve } from "node:path";
import type { Judge } from "./judges/judge.js";
import { CASES_VARIABLE, type Commands, type LeftOut } from "./toolchain.js";
import { type Run, type RunOptions, readAnswer, type Workspace } from "./workspace.js";

export type Verdict = "passed" | "wrong-answer" | "crashed" | "timed-out" | "bad-output";

const SHOWN_CHARACTERS = 200;

export interface Solution extends Commands {
  judge: Judge;
  cwd: string;
  workspace: Workspace;
}

export interface Question {
  input: string;
  /** A number, or a board in the judge's form. */
  expected: number | string;
}

export interface Attempt extends Question {
  verdict: Verdict;
  /** How it crashed, or what was wrong with its output. Shrinking keeps this the same. */
  detail?: string;
  /** The answer that it gave, or else the start of its output, if there was any. */
  actual: number | string | null;
  /** For a function, `stdout` is its answer, and `hasRead` says whether it was called. */
  run: Run;
}

/** If the solution fails with its own tests and passes without them, they leave state behind, and stay out from then on. */
export async function attempt(solution: Solution, question: Question, timeoutMs: number): Promise<Attempt> {
  const { withoutTests } = solution;
  const first = await attemptOnce(solution, question, timeoutMs);
  // A run is killed when its answer is no longer wanted.
  const isAbandoned = first.run.ending === "exited" && first.run.fault === "signal SIGKILL";
  if (first.verdict === "passed" || !withoutTests || isAbandoned) return first;
  const second = await attemptOnce({ ...solution, ...withoutTests }, question, timeoutMs);
  if (second.verdict !== "passed") return neededButLeftOut(withoutTests) ? first : second;
  Object.assign(solution, withoutTests, { withoutTests: undefined });
  return second;
}

/** If there is such a statement, a failure may be due to its absence. */
export function neededButLeftOut({ leftOut }: Commands): LeftOut | undefined {
  return leftOut?.find(({ mayMatter }) => mayMatter);
}

async function attemptOnce(solution: Solution, question: Question, timeoutMs: number): Promise<Attempt> {
  const { alone, cwd, workspace, judge } = solution;
  const { input, expected } = question;
  const options = { cwd, timeoutMs, input };
  const run = alone
    ? await (judge.files ? runWithFiles(workspace, alone, options, judge.files) : workspace.run(alone, options))
    : await drive(solution, [question], { timeoutMs, hears: "stderr" }, (folder, driven) => {
        const answer = answerIn(folder, 0);
        return { ...driven, stdout: answer ?? "", hasRead: answer !== undefined };
      });
  const text = run.stdout.trim();
  const answer = answerFrom(text, judge);
  const actual = answer ?? (text.slice(0, SHOWN_CHARACTERS) || null);
  return { ...judgeRun(run, answer, question, judge), input, expected, actual, run };
}

/**
 * Runs two or more cases in one process, and counts those that pass before one does not. That one is only a suspect, since
 * a driver cannot imitate a fresh process in every way.
 */
export function screen(
  solution: Solution,
  questions: readonly Question[],
  timeoutMs: number,
): Promise<{ passed: number; wasCutOff: boolean }> {
  return drive(solution, questions, { timeoutMs, hears: "nothing" }, (folder, { ending }) => {
    const done = statSync(join(folder, "done"), { throwIfNoEntry: false })?.size ?? 0;
    let passed = 0;
    while (passed < done && answerFrom(answerIn(folder, passed) ?? "", solution.judge) === questions[passed].expected)
      passed++;
    return { passed, wasCutOff: passed === done && ending === "timed-out" };
  });
}

async function drive<Reading>(
  { driver = [], cwd, workspace, judge: { files, links } }: Solution,
  questions: readonly Question[],
  options: Omit<RunOptions, "cwd">,
  read: (folder: string, run: Run) => Reading,
): Promise<Reading> {
  const folder = workspace.makeFolder(links);
  for (const [index, { input }] of questions.entries()) writeFileSync(join(folder, `${index}.in`), input);
  const env = { [CASES_VARIABLE]: folder };
  const reading = read(folder, await workspace.run(driver, { ...options, cwd: files ? folder : cwd, env }));
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return reading;
}

function answerIn(folder: string, index: number): string | undefined {
  return readAnswer(join(folder, `${index}.out`));
}

/** A judge compares a function's answer as a number, and a program's as text. */
function answerFrom(text: string, { board, call }: Judge): number | string | undefined {
  const rows = board?.read(text.trim());
  if (board) return rows && board.write(rows);
  return numberIn(call ? text.trim().replace(/\.0$/, "") : text);
}

export function numberIn(text: string): number | undefined {
  return /^[-+]?\d{1,15}$/.test(text.trim()) ? Number(text) : undefined;
}

/** The line in which Python, Node or Java names the error that ended it. */
export function errorLineOf({ fault, stderr }: Run): string | undefined {
  const lines = fault
    ? stderr.matchAll(/^(?:Exception in thread ".*" )?([\w.$]*(?:Error|Exception)(?:[: ].*)?)$/gm)
    : [];
  return Array.from(lines).at(-1)?.[1];
}

function judgeRun(
  { ending, fault, stdout }: Run,
  answer: number | string | undefined,
  { expected }: Question,
  { board, files }: Judge,
): Pick<Attempt, "verdict" | "detail"> {
  if (ending === "timed-out") return { verdict: "timed-out" };
  if (ending === "flooded") return { verdict: "bad-output", detail: "it printed without end, and was cut off" };
  if (fault) return { verdict: "crashed", detail: fault };
  if (stdout.trim() === "")
    return {
      verdict: "bad-output",
      detail: `it gave no answer${files ? `: ${files.output} is missing or empty` : ""}`,
    };
  if (answer === undefined)
    return { verdict: "bad-output", detail: `the answer must be ${board?.form ?? "one whole number, alone"}` };
  return { verdict: answer === expected ? "passed" : "wrong-answer" };
}

/**
 * For a judge whose programs read and write files of fixed names. Each run has a folder of its own, so that the user's own
 * files of those names are neither read nor lost. The answer is the output file if it made one, and else standard output.
 */
export async function runWithFiles(
  workspace: Workspace,
  command: readonly string[],
  options: RunOptions & { input: string },
  { input, output }: NonNullable<Judge["files"]>,
): Promise<Run> {
  const folder = workspace.makeFolder();
  // A command may name the user's files by relative paths. A script is copied, or it would find its way back by its own path.
  const named = command.slice(1).map((word) => normalize(word));
  for (const entry of readdirSync(options.cwd, { withFileTypes: true })) {
    const [from, to] = [options.cwd, folder].map((each) => join(each, entry.name));
    if (entry.name === input || entry.name === output) continue;
    if (entry.isFile() && named.includes(entry.name)) copyFileSync(from, to);
    else symlinkSync(from, to, "junction");
  }
  const moved = command.map((word) => (/^\.\.[\\/]/.test(word) ? resolve(options.cwd, word) : word));
  const inputPath = join(folder, input);
  writeFileSync(inputPath, options.input);
  utimesSync(inputPath, 0, 0);
  const run = await workspace.run(moved, { ...options, cwd: folder });
  const answer = readAnswer(join(folder, output));
  const hasRead = run.hasRead || !existsSync(inputPath) || statSync(inputPath).atimeMs > 0;
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return answer === undefined ? { ...run, hasRead } : { ...run, hasRead: true, stdout: answer, lastOutput: answer };
}
