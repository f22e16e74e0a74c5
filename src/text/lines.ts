// Rules 3 and 4: plain rows, and the other lines round them. A line that may be a damaged row is an error, since to pass
// over it would change the answer in silence.

import { badTile, type Cells, commonest, type RowSpec, raggedRow } from "../core/rows.js";
import { numberOf } from "../core/tiles.js";
import { type Grid, kindsIn } from "./doubts.js";
import { checkLimit, errorAt, placed, type Source, secondBoard, unexpected } from "./source.js";

const SEPARATORS = /[\s"',;|]+/;
/** Two separators with nothing between, or one before the first tile. A Markdown table's edge is neither. */
const BLANK_FIELD = /(?:^[ "']{0,99}[\t,;]|[\t,;|][ "']{0,99}[\t,;|])(?=[\s"',;|]{0,99}[^\s"',;|])/;
const TABLE_RULE = /^(?=.*\|)(?=.*(?:--|:-|-:|\|-\|))[-:|\s]+$/;
/** One to three numbers, as in `3 4`, `3x4` and `N = 3, K = 4`. */
const SIZE = /^[\s"'|]*(?:(?:\b[a-z] ?[=:] ?)?\d{1,9}(?:\.0)?(?:[\s"',;|]+|\s*[x×*]\s*(?=\d)|$)){1,3}$/i;
/** These are never rows, though they may be as wide: the usual headings, a date, a fence, a tag, a sheet's first line. */
const HEADING =
  /^(?:(?:Input|Output|Answer|Result|Score|[입출]력(?:예제)?)\d?|\d{4}-\d\d-\d\d|```[a-z]*|(?:<\/?\w+>)+|sep=.?)$/;

export interface Line {
  /** As it was written from `start` on, and the same without its comment. */
  written: string;
  content: string;
  start: number;
  /** The offset of its first field, and how many lines on it is from the line before. */
  first: number;
  gap: number;
  cells: Cells;
  /** Whether it has no separators between its cells. */
  isWord: boolean;
  /** Its separator and its count of cells. Undefined unless they are all tiles or empty. */
  shape?: string;
  /** Its numbers, if it could be a size. */
  size: number[];
}

/** The lines that are not blank. A row in brackets, as `print` gives one, counts as plain. */
export function linesOf({ text, code }: Source, spec: RowSpec): Line[] {
  const lines: Line[] = [];
  let end = 0;
  for (const { 0: rest, index: first } of text.matchAll(/[^\s"',;|].*/g)) {
    checkLimit(lines.length + 1, "lines", text, first);
    const start = text.lastIndexOf("\n", first) + 1;
    const gap = text.slice(end, start).split("\n", 99).length - 1;
    end = first + rest.length;
    const [written, content] = [text.slice(start, end), code.slice(start, end)];
    const { cells, isWord } = cellsOf(content.replace(/^ {0,99}\[([^[\]]*)\],? {0,99}$/, "$1"), spec);
    const isWhole = (isWord && cells.length > 1) || !BLANK_FIELD.test(content);
    const isSound = isWhole && cells.length > 0 && !HEADING.test(content.trim()) && findStray(cells, spec) < 0;
    const size = isWhole && content.length < 999 && SIZE.test(content) ? content.match(/[\d.]+/g)?.map(Number) : [];
    const shape = isSound ? `${isWord} ${cells.length}` : undefined;
    if (!TABLE_RULE.test(written.slice(0, 999)))
      lines.push({ written, content, start, first, gap, cells, isWord, shape, size: size ?? [] });
  }
  return lines;
}

/** No more than a few times a row's worth, as a line may be huge. */
export function cellsOf(content: string, spec: RowSpec): Pick<Line, "cells" | "isWord"> {
  const fields = content.split(SEPARATORS, 4 * spec.maxWidth).filter(Boolean);
  const isWord = fields.length === 1;
  return { cells: isWord ? (spec.split?.(fields[0]) ?? fields) : fields, isWord };
}

/** In a line, a cell is one character or a number. A longer name needs a list. */
function findStray(cells: Cells, spec: RowSpec): number {
  if (typeof cells === "string") return spec.findStray(cells);
  const isLong = (cell: string): boolean => numberOf(cell) === undefined && spec.split?.(cell).length !== 1;
  const isStray = (cell: unknown): boolean => spec.findStray([cell]) === 0 || isLong(String(cell));
  return [...new Set(cells)].some(isStray) ? cells.findIndex(isStray) : -1;
}

export function isAnswerAt(code: string, at: number): boolean {
  // The label of an answer, with any number, remark or fence after it, at the end of what comes before the answer.
  const label =
    /(?<!\p{L})(?:output|expected|ans(?:wer)?|result|score|출력|정답|점수|输出)(?:예제)?(?: ?\d(?=.*\n))?(?: \(.*\)| +복사| +copy)?(?:[^\p{L}\d]|(?<=```)\w+)*$/iu;
  return label.test(code.slice(Math.max(0, at - 80), at));
}

/** An answer stands under its label, after some row that is not spelt like a title. It may be a whole board. */
function withoutAnswers(code: string, lines: Line[]): Line[] {
  const firstRow = lines.find(({ shape, content }) => shape && !/^\s*\p{Lu}\p{Ll}{2}/u.test(content));
  let answer: Line | undefined;
  return lines.filter((line) => {
    if (answer?.shape && line.shape === answer.shape && line.gap === 1) return false;
    const isBelow = firstRow && line.start > firstRow.start && (line.shape || line.size.length > 0);
    answer = isBelow && isAnswerAt(code, line.first) ? line : undefined;
    return !answer;
  });
}

/** The commonest shape is the board's, or of two as common, the wider. Undefined if no line has one. */
export function readLines({ text, code }: Source, all: Line[], spec: RowSpec, fits: Grid["fits"]): Grid | undefined {
  const lines = withoutAnswers(code, all);
  const sound = lines.filter(({ shape }) => shape).sort((a, b) => b.cells.length - a.cells.length);
  if (sound.length === 0) return undefined;
  const { shape, isWord, cells } = commonest(sound, (line) => line.shape);
  const rows = lines.filter((line) => line.shape === shape);
  const [top, bottom] = [rows[0].first, rows[rows.length - 1].first];
  const above = lines.filter((line) => line.first < top && line.size.length > 0);
  const size = above.flatMap((line) => line.size);
  if (above.length > 1 && size.length > 2)
    throw unexpected("bad-shape", text, above[1].first, "the rows after the size");
  const isSettled = size.length > 0 && fits(size, rows.length, cells.length);
  if (size.length === 0 && rows[0].size.length > 0 && fits(rows[0].size, rows.length - 1, cells.length))
    throw errorAt(
      "bad-shape",
      text,
      top,
      'this line may be the size or the first row; give the rows alone as {"rows": …}',
    );
  const isCaption = captionTest(code, rows, spec);
  const partsBoards = ({ size: sides, first }: Line): boolean => {
    const before = rows.findIndex((row) => row.first > first);
    return (
      (sides.length > 1 && String(sides) === String(size)) ||
      [before, rows.length - before].some((height) => fits(sides, height, cells.length))
    );
  };
  for (const line of lines) {
    if (line.shape === shape || (isSettled && (line.first < top || !line.shape))) continue;
    // Numbers above that do not fit are a wrong size, unless they look more like a short row.
    const isShortRow = line.shape && line.isWord === isWord && line.cells.length > (isWord ? 1 : cells.length - 2);
    const isSize = line.size.length > 0 && (line.first < top ? !isShortRow : line.first < bottom && partsBoards(line));
    if (!isSize && !isCaption(line)) throw damagedRow(text, line, spec, rows);
    if (line.first > top && line.first < bottom) throw secondBoard(text, line.first);
  }
  const second = !isSettled && findSecondBoard(rows);
  if (second) throw secondBoard(text, second.first);
  const locate: Grid["locate"] = ([part, row = 0, col]) =>
    part === "size" ? (above[0]?.first ?? top) : offsetOf(text, rows[Number(row)], Number(col ?? -1));
  return { rows: rows.map((row) => row.cells), untrimmed: rows.map((row) => row.content), size, fits, locate };
}

/** Dashes part two boards. So do blank lines between blocks of rows, unless there are just two, of different heights. */
function findSecondBoard(rows: Line[]): Line | undefined {
  const isDashes = rows.map(({ content }) => /^[-\s]+$/.test(content));
  const parting = isDashes.findIndex((is, row) => is && row > 1 && !isDashes[row - 1] && row < rows.length - 2);
  if (parting > 0) return rows[parting + 1];
  const usualGap = rows.slice(1).reduce((least, { gap }) => Math.min(least, gap), Number.POSITIVE_INFINITY);
  const starts = [...rows.keys()].filter((row) => row === 0 || rows[row].gap > usualGap);
  const heights = starts.map((start, block) => (starts[block + 1] ?? rows.length) - start);
  return !heights.includes(1) && (heights[2] || heights[0] === heights[1]) ? rows[starts[1]] : undefined;
}

/** Whether a line that is no row may be passed over. Its *own* cells are of the kinds that the board's tiles are. */
function captionTest(code: string, rows: Line[], spec: RowSpec): (line: Line) => boolean {
  const [{ isWord, first: top }, width] = [rows[0], rows[0].cells.length];
  const colors = new Set(rows.flatMap(({ cells }) => [...new Set<unknown>(cells)]));
  const used = kindsIn([...colors].join(""));
  // A board with no tile might have had any.
  const kinds = [/^[.-]/, ...(used.length > 0 ? used : kindsIn("0aA가⬛"))];
  const isOwn = (cell: string): boolean => findStray([cell], spec) < 0 && kinds.some((kind) => kind.test(cell));
  // Any word has small letters, so those count as a sign of a row only if they are the board's colours.
  const isColor = (cell: string): boolean => !/^[.-]/.test(cell) && (colors.has(cell) || !/\p{Ll}/u.test(cell));

  return ({ content, written, start, shape }) => {
    const isComment = !/\S/.test(content);
    const whole = isComment ? written.replace(/^\s*;/, rows[0].content.includes(";") ? "# " : "#") : content;
    const line = whole
      .trim()
      .slice(0, 999 + 30 * width)
      .normalize("NFKC");
    const fields = line.split(SEPARATORS).filter(Boolean);
    const cells = isWord ? [...(spec.split?.(line) ?? fields)] : fields;
    const hasWords = fields.some((field) => /^\p{L}[\p{L}\d]/u.test(field) && !/^(null|none|nil|nan)$/i.test(field));
    const isRowLike = isWord ? fields.length === 1 : !hasWords || cells.filter(isOwn).length > width / 2;
    // A line in a block comment has no mark, and may be a row that is no longer wanted.
    if (HEADING.test(line) || !/[\p{L}\d\p{ExtPict}.]/u.test(line) || (isComment && !/^[#%*>/-]/.test(line)))
      return true;
    const beforeColon = cells.map((cell) => cell.replace(/:$/, "")).filter(Boolean);
    const strangers = beforeColon.filter((cell) => isWord && !colors.has(cell)).length;
    if (/:[\s,;]*$/.test(line)) return cells.length < Math.max(2, width) || strangers > 1 || !beforeColon.every(isOwn);
    if (cells.length === width && isRowLike) return false;
    // A row's worth of tiles among other words, as in `Input: 1122` and `* 1122`.
    const runs = cells
      .map((cell) => (isOwn(cell) ? "x" : " "))
      .join("")
      .matchAll(new RegExp(`(?<!x)x{${isWord || width < 4 ? width : width - 1},${width + 1}}(?!x)`, "g"));
    const held = [...runs]
      .map(({ 0: run, index }) => cells.slice(index, index + run.length))
      .find((run) => run.some((cell) => isColor(cell) || (isComment && cell === ".")));
    if (held && (!isComment || /^[*>]|^[#%/]+[^\s#%/]/.test(line)))
      return start > top && isAnswerAt(code, start + content.indexOf(held[0]));
    // A lone row may itself be a title or a size, of rows that are all damaged.
    if (isComment || (rows.length === 1 && (start > top || /\p{Ll}{3}|\p{Lo}/u.test(rows[0].content))))
      return isComment;
    const characters = [...fields.join("")];
    const others = characters.filter((character) => !isOwn(character));
    if (shape) return /[\p{Ll}\p{Lo}]{2}/u.test(others.join(""));
    return (
      (others.length > 1 && (isWord || hasWords)) ||
      (others.length > 0 && characters.length - others.length < width - 1)
    );
  };
}

export function damagedRow(text: string, line: Line, spec: RowSpec, rows: Line[] = []): Error {
  const { cells } = cellsOf(line.written, spec);
  const [row, col, width] = [
    rows.filter(({ start }) => start < line.start).length,
    findStray(cells, spec),
    rows[0]?.cells.length,
  ];
  const blank = BLANK_FIELD.exec(line.written);
  const hint = /\p{L}{2}/u.test(line.written) ? "; write a row a line, and end a title with a colon" : "";
  if (col >= 0)
    return placed(
      badTile(["rows", row, col], cells[col], spec.expected, hint),
      text,
      offsetOf(text, { ...line, cells }, col),
    );
  if (blank)
    return placed(badTile(["rows", row], "", spec.expected), text, line.start + blank.index + blank[0].length - 1);
  if (width && cells.length !== width) return placed(raggedRow(row, cells.length, width), text, line.first);
  return unexpected(
    "bad-shape",
    text,
    line.first,
    "a row with the separators of the others, or a title that ends in a colon",
  );
}

function offsetOf(text: string, { first, cells }: Line, col: number): number {
  const before = [...cells.slice(0, Math.max(0, col))].map(String);
  const from = before.reduce((at, cell) => text.indexOf(cell, at) + cell.length, first);
  return col < 0 ? first : text.indexOf(String(cells[col]), from);
}
