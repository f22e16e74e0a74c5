// Finds the one puzzle in a text: a Same Game ID, an object, a list of rows, or else plain rows.

import { isRecord } from "../../core/arguments.js";
import { TilefallError } from "../../core/errors.js";
import { readLiteral } from "../../text/json.js";
import { linesOf, type TextLine } from "../../text/lines.js";
import { findLists, type List, readList } from "../../text/lists.js";
import { checkShape, type Row } from "../../text/rows.js";
import { errorAt, lineEnd, matchAt, nothingFound } from "../../text/text.js";
import { type Unwrapped, unwrap } from "../../text/unwrap.js";
import { type CollapsePuzzle, checkCollapsePuzzle, GRID } from "./puzzle.js";
import { ID_START, readId } from "./read-id.js";
import { isRow, isRowLike, onlyWord, sizeOf, withoutAnswers } from "./read-labels.js";
import { readLines } from "./read-lines.js";

const PUZZLE_KEY = /\b(?:visibleRows["']?\s*:|rows["']?\s*:\s*[[(])/g;
const VISIBLE_ROWS = /\bvisible.?rows\b/i;
/** Skipping one of these would change the answer. */
const MISPLACED_KEY = /^(?:turns|rules|minGroup|goal|points|clearBonus|leftPenalty|input|options)$/;
const MISPLACED_ADVICE = "give rules and turns as options, not in the puzzle, and a line of a batch to --batch";
/** The start of an object is looked for this far before its first key of a puzzle. */
const OBJECT_REACH = 65_536;

export function readWrapped(input: string): CollapsePuzzle {
  const source = unwrap(input, holdsPuzzle);
  const { text, code } = source;
  const id = matchAt(ID_START, code, 0);
  if (id) {
    const [rows, end] = readId(source, id.index);
    return checkAlone(source, id.index, end, checkRows(text, rows));
  }
  const start = objectStart(code);
  if (start !== undefined) {
    const [puzzle, end] = readLiteral(source, start, checkJson);
    return checkAlone(source, start, end, puzzle);
  }
  const stated = VISIBLE_ROWS.exec(code);
  if (stated) throw errorAt("syntax", text, stated.index, 'expected this inside {"visibleRows": …, "rows": …}');
  const [list, second] = findLists(source, GRID);
  const isListed = list && (list.form !== "slight" || !hasPlainRows(source, list));
  const plain = isListed ? undefined : readLines(source);
  if (plain) return checkRows(text, plain);
  if (!list) throw nothingFound(text, "rows of tiles, a list of them in brackets, JSON or a Same Game ID");
  const rows = readListed(source, list);
  if (second) throw secondPuzzle(text, second.start);
  return checkAlone(source, list.start, list.end, checkRows(text, rows), rows);
}

export function checkJson(value: unknown): CollapsePuzzle {
  const misplaced = isRecord(value) && Object.keys(value).find((key) => MISPLACED_KEY.test(key));
  if (misplaced) throw new TilefallError("syntax", `${misplaced}: ${MISPLACED_ADVICE}`);
  return checkCollapsePuzzle(value);
}

function holdsPuzzle(source: Unwrapped, isOpened: boolean): boolean {
  if (matchAt(ID_START, source.code, 0) || objectStart(source.code) !== undefined) return true;
  // A nested list of one row is a board too, unlike an index or a call.
  const isBoard = ({ form, value, items }: List): boolean => form !== "slight" || (value !== "(" && !!items[0].inner);
  return findLists(source, GRID).some(isBoard) || hasPlainRows(source, undefined, isOpened);
}

/** Whether lines outside the list look like a board's. A lone word of small letters is more likely code. */
function hasPlainRows(source: Unwrapped, list?: List, needsTwo = false): boolean {
  const lines = list ? linesAround(source, list.start, list.end).flat() : [...linesOf(source)];
  const rows = withoutAnswers(lines).filter(isRowLike);
  return rows.length > 1 || (!needsTwo && rows.some((row) => isRow(row) && !/^[a-z]+$/.test(onlyWord(row))));
}

/** The brace around the first key of a puzzle. */
function objectStart(code: string): number | undefined {
  const key = matchAt(PUZZLE_KEY, code, 0)?.index ?? 0;
  for (let at = key - 1, depth = 0; at >= Math.max(0, key - OBJECT_REACH); at--) {
    if (code[at] === "}") depth++;
    if (code[at] === "{" && depth-- === 0) return at;
  }
  return undefined;
}

function readListed(source: Unwrapped, list: List): Row[] {
  // Longer runs of digits are words without their quotes.
  if (list.items.every(({ kind, value }) => kind === "word" && /^(?:-1|\d\d?|null|None)$/.test(value))) {
    const problem = "expected a list of rows, found a list of tiles; put brackets around each row and around them all";
    throw errorAt("bad-shape", source.text, list.start, problem);
  }
  return readList(source, list, GRID);
}

/** Applies the check that a library argument gets, and gives its error the place of the row at fault. */
function checkRows(text: string, rows: readonly Row[]): CollapsePuzzle {
  try {
    return checkCollapsePuzzle(rows.map(({ cells }) => cells));
  } catch (error) {
    if (!(error instanceof TilefallError)) throw error;
    const [path, index] = /^rows\[(\d+)\]\S* /.exec(error.message) ?? ["", 0];
    throw errorAt(error.code, text, rows[Number(index)].start, error.message.slice(path.length));
  }
}

/** Around a puzzle there may be prose, code, its size and a labelled answer, but no other puzzle or row. */
function checkAlone(
  source: Unwrapped,
  start: number,
  end: number,
  puzzle: CollapsePuzzle,
  listed?: Row[],
): CollapsePuzzle {
  const { text } = source;
  const code = source.code.slice(0, start).padEnd(end) + source.code.slice(end);
  const misplaced = /"(?:turns|rules|options)"\s*:/.exec(code);
  if (misplaced) throw errorAt("syntax", text, misplaced.index, MISPLACED_ADVICE);
  const list = listed ? undefined : findLists({ text, code }, GRID).find(({ form }) => form !== "slight");
  const second = matchAt(ID_START, code, 0)?.index ?? objectStart(code) ?? list?.start;
  if (second !== undefined) throw secondPuzzle(text, second);

  const [above, below] = linesAround(source, start, end).map((lines) => withoutAnswers(lines).filter(isRowLike));
  const size = listed && above.length === 1 ? sizeOf(above[0]) : undefined;
  if (listed) checkShape(text, listed, size);
  const others = size ? below : [...above, ...below];
  // A word of letters may be a footer or code, unless it is as wide as another word or as rows that have letters.
  const widths = others.map((line) => onlyWord(line).length);
  if (puzzle.rows.some((row) => row.some((tile) => typeof tile === "string"))) widths.push(puzzle.rows[0].length);
  const isLoneWord = (word: string): boolean =>
    /^[A-Za-z]+$/.test(word) && widths.indexOf(word.length) === widths.lastIndexOf(word.length);
  const row = others.find((line) => !isLoneWord(onlyWord(line)));
  if (row) throw secondPuzzle(text, row.first);
  return puzzle;
}

/** What stands before a range, and the lines below it. */
function linesAround({ text, code }: Unwrapped, start: number, end: number): TextLine[][] {
  const before = [...linesOf({ text: text.slice(0, start), code })];
  return [before, [...linesOf({ text, code }, lineEnd(text, end))]];
}

function secondPuzzle(text: string, offset: number): TilefallError {
  return errorAt("extra-input", text, offset, "expected one puzzle, found a second or a row outside it");
}
