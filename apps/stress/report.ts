import { count, escapeControls, withCommas } from "../../src/core/wording.js";
import type { Game } from "../games/game.js";
import { drawBoard, type Screen } from "../terminal/draw.js";
import { explainResult } from "../terminal/explain.js";
import type { Findings } from "./hunt.js";
import type { Judge } from "./judges/judge.js";
import { DEFAULT_CASES } from "./plan.js";
import type { Trial } from "./runner.js";
import { errorLineOf, numberIn } from "./solution.js";
import type { LeftOut } from "./toolchain.js";

const SHOWN_LINES = 30;
const SHOWN_COLUMNS = 200;
const NEVER_ENDED = "It did not end on a tiny board, so look for a loop that never stops.";
const HEADLINES = {
  "wrong-answer": "Wrong answer",
  crashed: "Crashed",
  "timed-out": "Timed out",
  "bad-output": "Bad output",
};

export interface Context {
  game: Game;
  judge: Judge;
  seed: number;
  askedCases: number | undefined;
  limitSeconds: number;
}

export function jsonReport({ cases, skipped, failure, slowest }: Findings, { seed, limitSeconds }: Context): string {
  if (!failure)
    return JSON.stringify({
      verdict: "passed",
      cases,
      seed,
      skipped,
      slowestMs: Math.round(slowest?.ms ?? 0),
      limitMs: limitSeconds * 1000,
    });
  const { verdict, input, expected, actual, run } = failure;
  return JSON.stringify({ verdict, cases, seed, input, expected, actual, stderr: run.stderr });
}

export function textReport(findings: Findings, context: Context, screen: Screen): string {
  const { seed } = context;
  // A repeat might skip other cases than this run did, so after any skip the hint asks for all of them.
  const askedCases = context.askedCases ?? (findings.skipped > 0 ? DEFAULT_CASES : undefined);
  const parts = findings.failure
    ? describeFailure(findings.failure, findings, context, screen)
    : [describePass(findings, context)];
  return [
    ...parts,
    `To repeat this run: --seed ${seed}${askedCases === undefined ? "" : ` --cases ${askedCases}`}`,
  ].join("\n\n");
}

export function describeLeftOut({ statement, reason }: LeftOut): string {
  return `Line ${statement.firstLine} ${reason}, so it was left out. The judge may run it: take it out before you submit.`;
}

/** A program's output, with nothing in it that a terminal would obey. */
export function quoteOutput(lines: readonly string[]): string {
  return lines.map((line) => `  ${escapeControls(line.replaceAll("\t", "  ").trimEnd())}`).join("\n");
}

function describePass({ cases, skipped, slowest, own }: Findings, context: Context): string {
  const lines = [`Passed: no wrong answer in ${count(cases, "case")}.`];
  if (own) lines.push(describeOwnPass(own));
  if (skipped > 0)
    lines.push(`${withCommas(skipped)} more were skipped for lack of time; --cases ${DEFAULT_CASES} runs them all.`);
  if (slowest) {
    const isOver = slowest.ms / 1000 > context.limitSeconds;
    lines.push(
      `Slowest worst case: ${(slowest.ms / 1000).toFixed(2)} s (${slowest.name}). ${describeLimit(context)}`.trimEnd(),
    );
    if (isOver) lines.push("On this machine it is too slow for the judge.");
  }
  return lines.join("\n");
}

function describeLimit({ limitSeconds }: Context): string {
  return Number.isFinite(limitSeconds) ? `The judge allows ${limitSeconds} s.` : "";
}

function describeOwnPass({ actual }: Trial): string {
  return `On your input it gave ${typeof actual === "number" ? `${actual}, which is right` : "the right board"}.`;
}

function describeFailure(
  failure: Trial,
  { cases, original = failure, own }: Findings,
  context: Context,
  screen: Screen,
): string[] {
  const { verdict, detail, puzzle, expected, run, timeoutMs } = failure;
  const { game, judge } = context;
  const [size, originalSize] = [puzzle, original.puzzle].map(judge.describeSize);
  const sizes = `${size}${size === originalSize ? "" : `, shrunk from ${originalSize}`}`;
  const where = `on ${own === original ? "your input" : `case ${cases}`} (${sizes})`;
  const parts = [`${HEADLINES[verdict as keyof typeof HEADLINES]} ${where}${detail ? `: ${detail}` : ""}.`];
  const errorLine = verdict === "crashed" && errorLineOf(run);
  if (errorLine) parts[0] += `\n${escapeControls(errorLine.slice(0, SHOWN_COLUMNS))}`;
  if (verdict === "timed-out") {
    const meaning = failure.isSmall ? NEVER_ENDED : describeLimit(context);
    parts[0] += `\nIt was cut off after ${timeoutMs / 1000} s (--timeout). ${meaning}`.trimEnd();
    if (cases > 1) parts[0] += `\nThe ${count(cases - 1, "case")} before it gave no wrong answer.`;
  }
  if (own?.verdict === "passed") parts[0] += `\n${describeOwnPass(own)}`;
  else if (own && own !== failure && verdict === "wrong-answer")
    parts[0] += `\nOn your input it gave ${judge.board ? "a wrong board" : `${own.actual}, not ${own.expected}`}. This simpler one shows a wrong answer too.`;
  parts.push(`Input:\n${judge.toPaste(puzzle)}`, describeAnswers(failure, judge, screen));
  if (run.stderr.trim() !== "")
    parts.push(`Its standard error:\n${quoteOutput(linesOf(run.stderr).slice(-SHOWN_LINES))}`);
  if (verdict === "wrong-answer" || verdict === "crashed") {
    parts.push(
      judge.board ? "Why:" : `Why it is ${expected}:`,
      ...explainResult(game, puzzle, {}, game.solve(puzzle, {}, 0), screen),
    );
  }
  return parts;
}

/** Two boards are drawn with the first cell in which they differ marked. */
function describeAnswers(failure: Trial, { board }: Judge, screen: Screen): string {
  if (!board) return `Expected: ${failure.expected}\n${describeOutput(failure)}`;
  const [right, given] = [failure.expected, failure.actual].map((text) => board.read(String(text)) ?? []);
  if (failure.verdict !== "wrong-answer") return `Expected:\n${failure.expected}\n${describeOutput(failure)}`;
  const [size, givenSize] = [right, given].map((rows) => `${rows.length} × ${rows[0].length}`);
  const differences = right.flatMap((tiles, row) =>
    tiles.flatMap((tile, col) => (tile === given[row]?.[col] ? [] : { row, col })),
  );
  const vanishing = size === givenSize ? differences.slice(0, 1) : [];
  const [expected, actual] = [right, given].map((tiles) => drawBoard({ tiles, vanishing }, screen));
  const [first] = vanishing;
  const place = first
    ? `The first difference, [x], is at row ${first.row}, column ${first.col}.`
    : `Its board is ${givenSize}, not ${size}.`;
  return `Expected:\n${expected}\nActual:\n${actual}\n${place}`;
}

/** Of several lines, the last are shown, since the answer is usually there. */
function describeOutput({ verdict, actual, expected, run }: Trial): string {
  const text = run.lastOutput || run.stdout;
  const lines = linesOf(text);
  if (lines.length < 2) return `Actual:   ${escapeControls(String(actual ?? "(nothing)"))}`;
  const isCut = lines.length > SHOWN_LINES || text !== run.stdout;
  const shown = lines
    .slice(-SHOWN_LINES)
    .map((line) => (line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}…` : line));
  const output = `Actual:\n${quoteOutput(isCut ? ["…", ...shown] : shown)}`;
  const isLastRight =
    verdict === "bad-output" && run.ending === "exited" && numberIn(lines[lines.length - 1]) === expected;
  return isLastRight
    ? `${output}\nThe last line is the right answer. Remove the others, or print them to standard error.`
    : output;
}

export function linesOf(output: string): string[] {
  return output
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r?\n/);
}
