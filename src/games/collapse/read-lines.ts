// Plain text: a row a line. Above may be labels and a size, below labels and an answer. A line that might be a damaged
// row is refused, never skipped.

import { TilefallError } from "../../core/errors.js";
import { fieldsOf, findBlock, linesOf, type TextLine } from "../../text/lines.js";
import { badCell, checkShape, checkWidths, hasSize, type Row, readRow, readRows, type Size } from "../../text/rows.js";
import { describeFrom, errorAt, unexpected } from "../../text/text.js";
import type { Unwrapped } from "../../text/unwrap.js";
import { GRID } from "./puzzle.js";
import { isHeading, isRow, isRowLike, onlyWord, resemblesRow, sizeOf, withoutAnswers } from "./read-labels.js";

/** Undefined if the text has no row. */
export function readLines(source: Unwrapped): Row[] | undefined {
  const { text } = source;
  const isTitle = titleTest([...linesOf(source)]);
  const { above, rows: lines, below } = findBlock(source, (line) => isRow(line) && !isTitle(line));
  if (lines.length === 0) {
    const damaged = above.find(isRowLike);
    if (damaged) throw notARow(text, damaged);
    return undefined;
  }
  const footer = withoutAnswers(below);
  const apart = footer.find((line) => isRow(line) && !isTitle(line));
  const isDamaged = (line: TextLine): boolean =>
    isRowLike(line) || (!line.isComment && !/\p{L}{2}/u.test(line.content));
  if (apart && isDamaged(below[0])) throw notARow(text, below[0]);
  if (apart) {
    const found = `${describeFrom(text, below[0].first)} and then more rows`;
    throw errorAt("extra-input", text, below[0].first, `expected one board with its rows together, found ${found}`);
  }
  const [rows, size] = readSized(text, lines);
  const suspect = size ? undefined : [...above, ...footer].find(resemblesRow(rows, text.includes("/*")));
  if (suspect) throw notARow(text, suspect);
  checkShape(text, rows, size);
  return rows;
}

/** A word spelt like a title is one only where the other rows have no letter of its case. */
function titleTest(lines: readonly TextLine[]): (line: TextLine) => boolean {
  const rows = lines.filter((line) => isRow(line) && !isHeading(line) && !sizeOf(line));
  const others = rows.length > 0 ? rows : lines.filter((line) => isRow(line) && !isHeading(line));
  const [hasSmall, hasCapital] = [/[a-z]/, /[A-Z]/].map((kind) => rows.some(({ content }) => kind.test(content)));
  const widths = new Set(others.map((line) => onlyWord(line).length));
  return (line) => {
    if (others.length === 0 || !isHeading(line)) return false;
    const word = onlyWord(line);
    // A date or a rule that is as wide as the rows is one of them.
    return /[a-z]/.test(word) ? !hasSmall : /[A-Z]/.test(word) ? !hasCapital : !widths.has(word.length);
  };
}

/** A first line of two numbers is the size or else a row: whichever works, if only one does. */
function readSized(text: string, lines: TextLine[]): [Row[], Size?] {
  const size = lines.length > 1 ? sizeOf(lines[0]) : undefined;
  if (!size) return [readGrid(text, lines)];
  const [all, rest] = [attempt(() => readGrid(text, lines)), attempt(() => readGrid(text, lines.slice(1)))];
  const isSize = Array.isArray(rest) && hasSize(rest, size);
  if (Array.isArray(all) && isSize) {
    const advice = "write the rows as a list in brackets";
    throw errorAt("bad-shape", text, size.start, `this line may be the size or the first row; ${advice}`);
  }
  if (Array.isArray(all)) return [all];
  if (!Array.isArray(rest)) throw rest;
  return [rest, size];
}

function attempt(read: () => Row[]): Row[] | TilefallError {
  try {
    return read();
  } catch (error) {
    if (error instanceof TilefallError) return error;
    throw error;
  }
}

function readGrid(text: string, lines: TextLine[]): Row[] {
  const rows = readRows(text, lines, (line) => readRow(text, line, GRID), GRID);
  const spaced = rows.flatMap(({ cells }) => (typeof cells === "string" || cells.length < 2 ? [] : [cells]));
  if (rows.every(({ cells }) => Array.isArray(cells) && /^- \d{3,}$/.test(cells.join(" ")))) {
    const advice = 'take it off, or write "." for an empty cell';
    throw errorAt("bad-tile", text, rows[0].start, `this dash may be a bullet or a cell; ${advice}`);
  }
  const hasLongCells = spaced.some((cells) => cells.some(({ length }) => length > 1));
  // Among pairs or longer numbers, "12" is more likely a short row than two tiles.
  const hasWords = !hasLongCells && spaced[0]?.length !== 2;
  const evened = rows.map(({ cells, start, untrimmed }) => ({
    cells: typeof cells === "string" && !hasWords ? [cells] : cells,
    start,
    // Numbers of different lengths need not line up.
    untrimmed: hasLongCells ? undefined : untrimmed,
  }));
  return checkWidths(text, evened);
}

function notARow(text: string, { content, start, first }: TextLine): TilefallError {
  const fields = fieldsOf(content, GRID.maxWidth + 1);
  const odd = fields.length > 1 ? fields.find((field) => !GRID.cell.test(field)) : GRID.stray.exec(fields[0])?.[0];
  const hint = "; a title that could be a row must end in a colon";
  if (odd) return badCell(text, start + content.indexOf(odd), odd, GRID, /\p{L}{2}/u.test(odd) ? hint : "");
  return unexpected("bad-tile", text, first, "a row like the others, or a title that ends in a colon");
}
