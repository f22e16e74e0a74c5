// The judge's text: N, then 3N rows of N colours. Numbers are read by white space, as the judge reads them, but the
// lines must not contradict the result, since that is the only sign of a number that is missing.

import type { ErrorCode, TilefallError } from "../core/errors.js";
import { count, describe, withCommas } from "../core/wording.js";
import { badCell } from "../text/cells.js";
import { type Block, fieldsOf, type TextLine } from "../text/lines.js";
import { checkLimit, describeFrom, errorAt, lineEnd } from "../text/text.js";
import { EXPECTED_COLOR, type GaragePuzzle, MAX_GARAGE_SIDE, OTHER_SHAPES } from "./puzzle.js";

/** Data tools write a whole number as 1.0. */
const WHOLE_NUMBER = /^\d+(\.0)?$/;
const MOST_NUMBERS = 1 + 3 * MAX_GARAGE_SIDE ** 2;

interface NumberLine {
  start: number;
  gap: number;
  numbers: number[];
}

export function readJudgeText(text: string, block: Block): GaragePuzzle {
  const lines = readNumbers(text, block.rows);
  const width = lines[lines.length - 1].numbers.length;
  if (width > 1 && lines.length === 3 * width && allHold(lines, width))
    return { visibleRows: width, rows: lines.map(({ numbers }) => numbers) };
  if (width > 1) checkFirstRow(text, block, lines, width);
  return readSized(text, lines, block.below[0]);
}

function readNumbers(text: string, lines: readonly TextLine[]): NumberLine[] {
  let total = 0;
  return lines.map(({ first, gap, content }, index) => {
    const fields = fieldsOf(content, MOST_NUMBERS + 1);
    const odd = fields.find((field) => !WHOLE_NUMBER.test(field) || !Number.isSafeInteger(Number(field)));
    const expected = index === 0 && odd === fields[0] ? "N, a whole number" : EXPECTED_COLOR;
    if (odd) throw badCell(text, text.indexOf(odd, first), odd, { expected });
    total += fields.length;
    checkLimit(total, MOST_NUMBERS, `numbers, for a garage of ${MAX_GARAGE_SIDE} × ${MAX_GARAGE_SIDE}`, text, first);
    return { start: first, gap, numbers: fields.map(Number) };
  });
}

/** Where all but the first of 3N rows are sound and there is no N line, that row is at fault, whatever it looks like. */
function checkFirstRow(text: string, { above, rows }: Block, lines: NumberLine[], width: number): void {
  const sound = 3 * width - 1;
  const first = [...above, ...rows].at(-sound - 1);
  if (!first || lines.length < sound || lines.length > sound + 1 || !allHold(lines.slice(-sound), width)) return;
  const fields = fieldsOf(first.content, width + 1);
  const isSizeLine = fields.length === 1 && Number(fields[0]) === width && !/^ *[\t,;]/.test(first.content);
  if (isSizeLine || fields.length > width || (lines.length === sound && fields.length !== width)) return;
  const problem = `expected N, or the first of ${3 * width} rows of ${width} colours, found ${describe(first.content)}`;
  throw errorAt("bad-shape", text, first.start, problem);
}

/** `label` is the line that ends the numbers, if one does. */
function readSized(text: string, all: NumberLine[], label: TextLine | undefined): GaragePuzzle {
  const [size, ...besideSize] = all[0].numbers;
  const fault = (code: ErrorCode, offset: number, problem: string): TilefallError =>
    errorAt(code, text, offset, problem + noSizeHint(all));
  const range = `expected N from 1 to the limit of ${MAX_GARAGE_SIDE}, found ${withCommas(size)}`;
  if (size < 1 || size > MAX_GARAGE_SIDE) throw fault(size < 1 ? "bad-shape" : "limit", all[0].start, range);
  const lines = [{ ...all[0], numbers: besideSize }, ...all.slice(1)].filter(({ numbers }) => numbers.length > 0);
  const [height, last] = [3 * size, all[all.length - 1]];
  const expected = `N is ${size}, so expected`;

  // Once two lines running hold a row each, all must.
  const isInRows = lines.some((_, index) => index > 0 && allHold(lines.slice(index - 1, index + 1), size));
  const odd = isInRows && lines.slice(0, height).find(({ numbers }) => numbers.length !== size);
  const perRow = `${expected} ${count(size, "colour")} in this row`;
  if (odd) throw fault("bad-shape", odd.start, `${perRow}, found ${odd.numbers.length}`);
  const colors = lines.flatMap(({ numbers }) => numbers);
  const problem = isInRows
    ? `${expected} ${height} rows, found ${lines.length}`
    : `${expected} ${count(height * size, "colour")} after it, found ${withCommas(colors.length)}`;
  const missing = height * size - colors.length;
  if (missing < 0) throw fault("extra-input", (isInRows ? lines[height] : last).start, `${problem}; some are extra`);
  if (missing && label) {
    const error = fault("bad-shape", label.first, `${problem}, then ${describeFrom(text, label.first)}`);
    throw Object.assign(error, { found: fieldsOf(label.content, 1)[0] });
  }
  if (missing) throw fault("bad-shape", lineEnd(text, last.start), problem);
  if (last.numbers.length === 1 && standsApart(lines))
    throw fault("bad-shape", last.start, "this number stands apart like an answer, and without it a colour is missing");
  return { visibleRows: size, rows: Array.from({ length: height }, () => colors.splice(0, size)) };
}

function allHold(lines: readonly NumberLine[], length: number): boolean {
  return lines.every(({ numbers }) => numbers.length === length);
}

/** Whether the last line is set apart like an answer: it follows the only line, a short line, or a wider gap. */
function standsApart(lines: NumberLine[]): boolean {
  const before = lines.slice(0, -2);
  if (before.length === 0) return true;
  const fullLength = before[0].numbers.length;
  if (allHold(before, fullLength) && lines[before.length].numbers.length < fullLength) return true;
  return lines[lines.length - 1].gap > lines[1].gap;
}

/** The first number may not have been meant as N at all. */
function noSizeHint(lines: NumberLine[]): string {
  const width = lines[0].numbers.length;
  if (width < 2 || lines.length < 2) return "";
  const odd = lines.findIndex(({ numbers }) => numbers.length !== width);
  const found =
    odd < 0 ? `found ${lines.length}; ${OTHER_SHAPES}` : `but row ${odd + 1} has ${lines[odd].numbers.length}`;
  return `; with no N line, expected ${3 * width} rows of ${width}, ${found}`;
}
