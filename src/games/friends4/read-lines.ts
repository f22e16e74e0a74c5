// Plain text: a row a line. Above may be labels and `m n`, below labels and an answer. A line that might be a damaged
// row is refused, never skipped.

import type { TilefallError } from "../../core/errors.js";
import { fieldsOf, findBlock, type TextLine } from "../../text/lines.js";
import { badCell, checkShape, checkWidths, type Row, readRow, readRows, type Size } from "../../text/rows.js";
import { describeFrom, errorAt } from "../../text/text.js";
import type { Unwrapped } from "../../text/unwrap.js";
import { GRID } from "./board.js";

const NOT_IN_A_ROW = /[^A-Za-z.\s"'`,;|-]/u;
const NUMBERS = /^[\d\s"'`,;|]+$|^\s*\d+\s*[x×*]\s*\d+[\s,;]*$/;
const HEADING = /^```|:[\s,;]*$/;

export function isRow({ content, isComment }: TextLine): boolean {
  return !isComment && !NOT_IN_A_ROW.test(content) && !/^\s*```/.test(content);
}

/** Undefined if the text has no row. */
export function readLines(source: Unwrapped): Row[] | undefined {
  const { text } = source;
  const { above, rows: lines, below } = findBlock(source, isRow);
  if (lines.length === 0) {
    // With no sound row at all, the first line that starts like one is the likeliest fault.
    const damaged = above.find(({ content }) => /^\s*[A-Za-z.]\S*\s*$/.test(content.slice(0, 200)));
    if (damaged && !/[[({]/.test(text)) throw notARow(text, damaged);
    return undefined;
  }
  const goesOn = below.some((line, index) => isRow(line) || (index === 0 && isNumbers(line)));
  if (goesOn) throw notARow(text, below[0], "; only one board is read, and its rows must stand together");
  const rows = readRows(text, lines, (line) => readRow(text, line, GRID), GRID);
  checkWidths(text, rows);
  const size = statedSize(text, above.filter(isNumbers));
  const labels = size?.height === rows.length ? [] : [...above, ...below];
  const suspect = labels.length > 0 && labels.find(resemblesRow(rows, lines[0], text.includes("/*")));
  if (suspect) throw notARow(text, suspect);
  checkShape(text, rows, size);
  return rows;
}

function isNumbers({ content, isComment }: TextLine): boolean {
  return !isComment && NUMBERS.test(content);
}

function statedSize(text: string, lines: readonly TextLine[]): Size | undefined {
  if (lines.length === 0) return undefined;
  const start = lines[0].first;
  const numbers = lines.flatMap(({ content }) => content.slice(0, 100).match(/\d+/g) ?? []).map(Number);
  if (numbers.length === 2) return { height: numbers[0], width: numbers[1], start };
  const problem = `expected "m n" or a row of letters, found ${describeFrom(text, start)}; a digit is never a tile`;
  throw errorAt("bad-shape", text, start, problem);
}

/** A test for labels that may be rows. One with no letter is at most a row of empty cells, and changes no score. */
function resemblesRow(rows: readonly Row[], model: TextLine, hasBlockComment: boolean): (label: TextLine) => boolean {
  const width = rows[0].cells.length;
  const isSpaced = width > 1 && typeof rows[0].cells !== "string";
  const tiles = rows.map(({ cells }) => cells).join();
  const colors = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"].filter((tile) => tiles.includes(tile));
  const isColor = (letter: string): boolean => colors.includes(letter);
  const lettersOf = (part: string): string[] => part.match(/[a-z]/gi) ?? [];
  const otherCases = [/[a-z]/, /[A-Z]/].filter((kind) => !kind.test(colors.join()));
  const fitsCase = (part: string): boolean => !otherCases.some((kind) => kind.test(part));
  const couldBeRow = (word: string): boolean => word.length === width && fitsCase(word) && [...word].some(isColor);
  const isAboutRow = (part: string, letters = lettersOf(part).length): boolean =>
    letters > 0 && fitsCase(part) && (part.length === width || Math.abs(letters - width) <= 1);

  return ({ content, isComment }) => {
    const head = content.slice(0, 8 * width + 200).normalize("NFKC");
    // As a mark it is no separator, and may stand for a cell.
    const label = head.trim().replace(/^;+/, (marks) => "_".repeat(marks.length));
    const fields = fieldsOf(label, 2 * width + 99);
    const letters = lettersOf(label);
    // A block comment may hold whole rows that are no longer wanted.
    if (letters.length === 0 || /^sep=|^\W*m n$/.test(label) || (isComment && /^[A-Za-z.]/.test(label))) return false;

    // Marks in place of empty cells: as wide as the rows, and laid out as they are or made of their colours.
    const cells = [...fields.join("")].length;
    const hasLayout = isSpaced
      ? fields.length === width && (cells === width || fields.some(isColor))
      : fields.length === 1 && cells === width;
    const isAsWide = cells === width || fields.length === width || content.length === model.content.length;
    const isTiles = letters.every(isColor) && letters.length < width;
    if (!/[1-9:]|```/.test(label) && (hasLayout || (isAsWide && isTiles))) return true;
    // A prompt or a bullet may stand before a real row.
    if (isComment && label[0] !== ">" && (label[0] !== "*" || hasBlockComment)) return hasLayout && fitsCase(label);

    // A row with a slip in it, or with other text on its line.
    const words = label.split(/[^A-Za-z.-]+/);
    const singles = words.filter((word) => word.length === 1).join("");
    if ([...words, singles].some(couldBeRow)) return true;
    return !HEADING.test(label) && (isAboutRow(fields.join("")) || isAboutRow(fields[0]));
  };
}

function notARow(text: string, { content, start }: TextLine, hint = ""): TilefallError {
  const stray = NOT_IN_A_ROW.exec(content);
  return badCell(text, start + (stray?.index ?? 0), stray?.[0] ?? content, GRID, hint);
}
