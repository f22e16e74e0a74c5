// Garage's own form is the judge's: N, and then 3N rows of N colours. Numbers are read by white space, as the judge reads
// them, but the lines must not contradict the result, since that is the only sign of a number that is missing.

import { errorIn, TilefallError } from "../core/errors.js";
import type { Cells } from "../core/rows.js";
import { numberOf } from "../core/tiles.js";
import { count, withCommas } from "../core/wording.js";
import { damagedRow, type Line } from "../text/lines.js";
import { type Dialect, readText } from "../text/read.js";
import { checkText, errorAt, type Source, unexpected } from "../text/source.js";
import { writeText } from "../wasm/load.js";
import {
  COLORS,
  checkPuzzle,
  GARAGE_OPTION_NAMES,
  type GarageInput,
  type GaragePuzzle,
  MAX_GARAGE_SIDE,
} from "./puzzle.js";

const LETTER_ROWS = /^[A-Z. ,]{2,}\s+[A-Z. ,]{2,}$|[[({]\s*["']?[A-Z.]+["']?[\s,]+["']?[A-Z.]/m;
const DIALECT: Omit<Dialect<GaragePuzzle>, "check"> = {
  // All the numbers may be on one line.
  tiles: { ...COLORS, findStray: (cells) => COLORS.findStray(asNumbers(cells)), maxWidth: 4096 },
  settings: GARAGE_OPTION_NAMES,
  forms: "N and then 3N rows of N colours, or JSON",
  fits: (size, height, width) => height === 3 * width && (size.length === 0 || String(size) === String(width)),
  readOwn: readStream,
};

/** Reads the judge's text or JSON, as people paste and save them. */
export function parseGarage(input: string): GaragePuzzle {
  return readPuzzle(checkText(input));
}

/** The judge's text where the puzzle has the judge's shape and no turns of its own, and else one line of JSON. */
export function formatGarage(input: GarageInput): string {
  const puzzle = readPuzzle(input);
  const { visibleRows, rows, turns } = puzzle;
  const isFull = rows.every((row) => row.length === visibleRows && !row.includes(null));
  const fitsJudge = turns === undefined && rows.length === 3 * visibleRows && isFull;
  return `${fitsJudge ? [visibleRows, ...rows.map((row) => row.join(" "))].join("\n") : JSON.stringify(puzzle)}\n`;
}

export function readPuzzle(input: unknown, turns?: number): GaragePuzzle {
  if (typeof input !== "string") return checkPuzzle(input, turns);
  const check = (value: unknown): GaragePuzzle =>
    Array.isArray(value) ? inJudgeShape(value) : checkPuzzle(value, turns);
  try {
    return readClean(input) ?? readText(input, { ...DIALECT, check });
  } catch (error) {
    if (error instanceof TilefallError && LETTER_ROWS.test(input.slice(0, 2000)))
      error.message += "; rows of letters are a board for friends4";
    throw error;
  }
}

function inJudgeShape(given: unknown[]): GaragePuzzle {
  const { rows } = checkPuzzle({
    visibleRows: 1,
    rows: given.map((row) => (Array.isArray(row) ? asNumbers(row) : row)),
  });
  const size = rows[0].length;
  if (rows.length === 3 * size) return { visibleRows: size, rows };
  const advice = 'any other shape needs {"visibleRows": …, "rows": …}';
  throw errorIn("bad-shape", ["rows"], `expected ${3 * size} rows of ${size}, found ${rows.length}; ${advice}`);
}

function asNumbers(cells: Cells): unknown[] {
  return [...cells].map((cell) => (typeof cell === "string" ? (numberOf(cell) ?? cell) : cell));
}

/** Bytes are read several times as fast as a string is. */
let bytes: Uint8Array | undefined;

/** The text exactly as a judge writes it. Undefined for any other, sound or not. */
function readClean(text: string): GaragePuzzle | undefined {
  const [zero, space, carriageReturn, lineFeed] = [0x30, 0x20, 0x0d, 0x0a];
  const sizeLine = /^[1-9]\d?\r?\n/.exec(text)?.[0];
  const size = Number(sizeLine);
  bytes ??= new Uint8Array(2 ** 18);
  const codes = bytes;
  if (!sizeLine || size > MAX_GARAGE_SIDE || text.length >= codes.length) return undefined;
  // The zero stops the scan, as does the first byte that is not ASCII.
  codes[writeText(text, codes)] = 0;
  const rows: number[][] = [];
  let at = sizeLine.length;
  while (rows.length < 3 * size) {
    if (at >= text.length) return undefined;
    const row: number[] = [];
    while (row.length < size) {
      const start = at;
      let color = 0;
      for (let code = codes[at]; code >= zero && code <= zero + 9; code = codes[++at])
        color = color * 10 + (code - zero);
      if (at === start || color > Number.MAX_SAFE_INTEGER) return undefined;
      row.push(color);
      if (codes[at] === space) at++;
    }
    if (codes[at] === carriageReturn) at++;
    if (codes[at++] !== lineFeed && at <= text.length) return undefined;
    rows.push(row);
  }
  return at >= text.length ? { visibleRows: size, rows } : undefined;
}

/** N and the colours, in lines of any length. Lines that are rows, and any fault in them, are left to the grammar. */
function readStream({ text }: Source, all: Line[]): GaragePuzzle | undefined {
  const [first, end] = [all.findIndex(({ shape }) => shape), all.findLastIndex(({ shape }) => shape) + 1];
  // A lone number under a label is the answer.
  const isAnswer = end > first + 1 && all[end - 1].cells.length === 1 && /\p{L}|```/u.test(all[end - 2].content);
  const lines = all.slice(first, isAnswer ? all.slice(0, end - 1).findLastIndex(({ shape }) => shape) + 1 : end);
  const [size, widths] = [Number(lines[0]?.cells[0]), lines.map(({ cells }) => cells.length)];
  const isInRows = (width: number): boolean =>
    width > 1 && widths.some((_, at) => widths[at] === width && widths[at + 1] === width);
  const isBesideRow = lines.length === 3 * size && widths.every((width, at) => width === (at ? size : size + 1));
  const hasRows = isInRows(size) || (widths.length === 3 * widths[0] && isInRows(widths[0]));
  if (first < 0 || lines.some(({ shape }) => !shape) || (hasRows && !isBesideRow)) return undefined;
  const [, ...colors] = lines.flatMap(({ cells }) => asNumbers(cells) as number[]);
  const [last, before, wanted] = [lines[lines.length - 1], widths.slice(Number(widths[0] === 1), -1), 3 * size * size];
  if (!(size >= 1 && size <= MAX_GARAGE_SIDE))
    throw unexpected(
      size < 1 ? "bad-shape" : "limit",
      text,
      lines[0].first,
      `N from 1 to the limit of ${MAX_GARAGE_SIDE}`,
    );
  if (colors.length !== wanted && isInRows(widths[0])) return undefined;
  if (colors.length < wanted && /^\W*\d/.test(all[end]?.content ?? "")) throw damagedRow(text, all[end], DIALECT.tiles);
  const problem = `N is ${size}, so expected ${count(wanted, "colour")} after it, found ${withCommas(colors.length)}`;
  if (colors.length !== wanted)
    throw errorAt(colors.length < wanted ? "bad-shape" : "extra-input", text, last.first, problem);
  if (
    last.cells.length === 1 &&
    (before.length === 1 || Number(before.at(-1)) < Number(before.at(-2)) || last.gap > lines[lines.length - 2].gap)
  )
    throw errorAt(
      "bad-shape",
      text,
      last.first,
      "this number stands apart like an answer, and without it a colour is missing",
    );
  return { visibleRows: size, rows: Array.from({ length: 3 * size }, () => colors.splice(0, size)) };
}
