// Finds the one board in a text: plain rows, or a list from a statement or from code.

import { fieldsOf, linesOf, type TextLine } from "../../text/lines.js";
import { findLists, type List, readList } from "../../text/lists.js";
import { checkShape, hasSize, type Row, type Size } from "../../text/rows.js";
import { errorAt, nothingFound } from "../../text/text.js";
import { type Unwrapped, unwrap } from "../../text/unwrap.js";
import { GRID } from "./board.js";
import { isRow, readLines } from "./read-lines.js";

/** Words that stand alone on a line of code or of a statement. */
const KEYWORD = /^(m|n|end|eof|input|output|board|answer|result)$/i;
/** What stands before a list that a title only mentions. */
const CITATION = /[a-z](?<!input|board|return):? $/i;
/** A board of one row or column and the character before it, unlike `print("NO")`, `names["NO"]` or `["."] * n`. */
const THIN_BOARD = /^([\s=(,:!>][[{]|\]\{|f\()[\s[{]*["'][a-z.-]+["']?[\s,\]}[{]*["']?[a-z.-]/i;
/** A number that is not part of a name or a fraction, and any name that it is given. */
const NUMBER = /(?:\b([a-z_]{1,20})["']?(?: ?: ?\w+)?\s*[:=]\s*)?(?<![\p{L}\p{N}_]|\d\.)(\d+)(?![\p{L}\p{N}_]|\.\d)/giu;
const HEIGHT_NAME = /^[mhr]$|height|row/i;
const WIDTH_NAME = /^[nwc]$|width|col(?!ou?r)/i;
/** The size is looked for this far before the list. */
const SIZE_REACH = 65_536;

export function readWrapped(input: string): string[] {
  const rows = readSource(unwrap(input, holdsBoard));
  return rows.map(({ cells }) => (typeof cells === "string" ? cells : cells.join("")).replaceAll("-", "."));
}

function readSource(source: Unwrapped): Row[] {
  const { text } = source;
  const [list, second] = findLists(source, GRID);
  const isSure = list && list.form !== "slight";
  // A heading must not be taken for the board, in place of a list that is uneven or broken.
  const isListed = isSure || ((second || list?.items.length > 1) && !hasPlainRows(source));
  const plain = isListed ? undefined : readLines(source);
  if (plain) return plain;
  if (!list) throw nothingFound(text, "rows of letters, or a list of them in brackets");
  const other = second ?? (isSure && hasPlainRows(source, list) && list);
  if (other) throw errorAt("extra-input", text, other.start, "expected one board, found a second; give one at a time");
  const rows = readList(source, list, GRID);
  checkShape(text, rows, sizeBefore(source, list, rows));
  return rows;
}

function holdsBoard(source: Unwrapped, isOpened: boolean): boolean {
  const isBoard = ({ form, start, end }: List): boolean => {
    const written = source.code.slice(start, end);
    if (form === "slight") return THIN_BOARD.test((source.code[start - 1] ?? " ") + written);
    // Code is full of bare lists of names, such as `[dx, dy]`.
    return form === "literal" || isOpened || /[A-Z]/.test(written);
  };
  return findLists(source, GRID).some(isBoard) || hasPlainRows(source, undefined, isOpened);
}

/** Whether lines outside the list look like a board's, sound or not, rather than like headings or code. */
function hasPlainRows(source: Unwrapped, list?: List, needsTwo = false): boolean {
  const lines = list ? [...linesOf(source, 0, list.start), ...linesOf(source, list.end)] : [...linesOf(source)];
  const opening = list?.start ?? source.text.search(/[[({]/);
  const isCited = !list || CITATION.test(source.code.slice(Math.max(0, opening - 20), opening));
  const words = lines.map((line) => (line.start === list?.end ? "" : asWord(line)));
  return words.some((word, index) => {
    const before = words[index - 1] ?? "";
    if (isCapitals(word) && isCapitals(before)) return true;
    const isSound = word !== "" && isRow(lines[index]);
    if (isSound && word.length === before.length && isRow(lines[index - 1])) return true;
    // A lone line may be a heading, above any code or by its spelling, or a footer to a list that no title cites.
    if (needsTwo || !isCapitals(word)) return !needsTwo && isSound && opening < 0 && !/^[A-Z][a-z]/.test(word);
    return lines[index].start > opening && (isCited || list.items.some(({ value }) => value === word));
  });
}

/** The cells of a line that is laid out like a row, and else nothing. */
function asWord({ content, isComment }: TextLine): string {
  const fields = isComment || /[[\](){}:=<]|```/.test(content) ? [] : fieldsOf(content, 99);
  const word = fields.join("");
  const isLaidOut = fields.length === 1 || fields.length === word.length;
  return isLaidOut && /[a-z]/i.test(word) && !KEYWORD.test(word) ? word : "";
}

function isCapitals(word: string): boolean {
  return word.length > 1 && !/[a-z]|^[A-Z]\d+$/.test(word);
}

/** The last two numbers before the list or, if they do not fit the rows, the two that are named as its size. */
function sizeBefore({ code }: Unwrapped, list: List, rows: readonly Row[]): Size | undefined {
  const from = Math.max(0, list.start - SIZE_REACH);
  const numbers = [...code.slice(from, list.start).matchAll(NUMBER)].reverse();
  const [height, width] = [HEIGHT_NAME, WIDTH_NAME].map((name) => numbers.find((number) => name.test(number[1] ?? "")));
  const sizeOf = (m?: RegExpExecArray, n?: RegExpExecArray): Size | undefined =>
    m && n && { height: Number(m[2]), width: Number(n[2]), start: from + m.index + m[0].length - m[2].length };
  const [last, named] = [sizeOf(numbers[1], numbers[0]), sizeOf(height, width)];
  // Many people write `n` rows of `m`.
  const otherWay =
    height && width && width.index < height.index && /^n$/i.test(width[1]) ? sizeOf(width, height) : undefined;
  return [last, named, otherWay].find((size) => hasSize(rows, size)) ?? named ?? last;
}
