// Rows of cells, for a game whose board is a grid of them: from a line, and the checks that hold however they came.

import type { TilefallError } from "../core/errors.js";
import { count, describe } from "../core/wording.js";
import { fieldsOf, type TextLine } from "./lines.js";
import { checkLimit, errorAt, skipBlanks } from "./text.js";

/** What a game counts as a cell, and how many it takes. */
export interface GridSpec {
  /** Matches the whole of a field that is one cell. */
  cell: RegExp;
  /** Finds a character that cannot be a cell of a word. */
  stray: RegExp;
  /** A cell, as a message describes it. */
  expected: string;
  maxRows: number;
  maxWidth: number;
}

type Start = { start: number };

export interface Row extends Start {
  /** A word has a cell for each character. */
  cells: string | string[];
  /** As it was written, where blanks in it might be cells. */
  untrimmed?: string;
}

export interface Size extends Start {
  height: number;
  width: number;
}

/** The first tile has no separator before it, but for the edge of a Markdown table. */
const BLANK_FIELD = /^(?:[^\S\t]|["'`]){0,99}[\t,;]|[\t,;|](?:[^\S\t]|["'`]){0,99}[\t,;|]/;
const NO_BLANKS = '; write "." for an empty cell, not a blank';

/** A line as one word, or as cells between separators. */
export function readRow(text: string, { content, start, first }: TextLine, grid: GridSpec): Row {
  const fields = fieldsOf(content, grid.maxWidth + 1);
  const row = { cells: fields, start: first, untrimmed: /[,;|]/.test(content) ? undefined : content };
  if (fields.length === 1 && fields[0].length > 1) return { ...row, cells: checkWord(text, fields[0], first, grid) };
  const blank = BLANK_FIELD.exec(content);
  const blankAt = blank ? blank.index + blank[0].length - 1 : content.length;
  if (skipBlanks(content, blankAt) < content.length) throw badCell(text, start + blankAt, "", grid);
  const odd = fields.find((field) => !grid.cell.test(field));
  if (odd === undefined) return row;
  const hint = "; a line of tiles alone is always a row, so a title needs a colon";
  throw badCell(text, start + content.indexOf(odd), odd, grid, hint);
}

/** The word stands at or just after `from`. */
export function checkWord(text: string, word: string, from: number, grid: GridSpec): string {
  const stray = grid.stray.exec(word);
  if (stray || word === "") throw badCell(text, text.indexOf(word, from) + (stray?.index ?? 0), stray?.[0] ?? "", grid);
  return word;
}

/** Reads a row from each line or item, within the limits. */
export function readRows<Part extends Start>(
  text: string,
  parts: Part[],
  read: (part: Part) => Row,
  grid: GridSpec,
): Row[] {
  checkLimit(parts.length, grid.maxRows, "rows", text, parts[grid.maxRows]?.start);
  return parts.map((part) => {
    const row = read(part);
    checkLimit(row.cells.length, grid.maxWidth, "tiles in a row", text, row.start);
    return row;
  });
}

export function checkWidths(text: string, rows: Row[]): Row[] {
  const width = rows[0].cells.length;
  const odd = rows.findIndex(({ cells }) => cells.length !== width);
  if (odd < 0) return rows;
  const problem = `expected ${count(width, "tile")} in row ${odd + 1}, as in row 1, found ${rows[odd].cells.length}`;
  throw errorAt("bad-shape", text, rows[odd].start, problem);
}

export function hasSize(rows: readonly Row[], size: Size | undefined): boolean {
  return size?.height === rows.length && size.width === rows[0].cells.length;
}

/** The rows must have any size that the text states. Unless one settles it, no blank may look like a cell. */
export function checkShape(text: string, rows: readonly Row[], size: Size | undefined): void {
  if (hasSize(rows, size)) return;
  const [height, width] = [rows.length, rows[0].cells.length];
  const shifted = findShiftedRow(rows);
  if (!size && shifted) throw errorAt("bad-tile", text, shifted.start, `blanks put tiles out of line${NO_BLANKS}`);
  if (!size) return;
  const hint = size.height === width && size.width === height ? "; the two look swapped" : shifted ? NO_BLANKS : "";
  const expected = `the size is ${size.height} by ${size.width}, so expected ${count(size.height, "row")} of ${size.width}`;
  throw errorAt("bad-shape", text, size.start, `${expected}, found ${count(height, "row")} of ${width}${hint}`);
}

/** Blanks look like cells where the untrimmed rows are equally long, and their tiles do not line up. */
function findShiftedRow(rows: readonly Row[]): Row | undefined {
  if (rows.some(({ untrimmed }) => !untrimmed || untrimmed.length !== rows[0].untrimmed?.length)) return undefined;
  // A line may be padded without end.
  const layout = ({ untrimmed = "" }: Row): string =>
    untrimmed.slice(0, 65_536).replace(/\s/g, " ").replace(/\S/g, "x");
  const first = layout(rows[0]);
  return rows.find((row) => layout(row) !== first);
}

export function badCell(text: string, at: number, found: string, { expected }: GridSpec, hint = ""): TilefallError {
  const problem = `expected ${expected}, found ${found ? describe(found) : "a blank field"}`;
  return errorAt("bad-tile", text, at, problem + hint);
}
