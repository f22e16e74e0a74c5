// The size that a text states for its board.

import { count } from "../core/wording.js";
import type { Size, TextRow } from "./cells.js";
import type { TextLine } from "./lines.js";
import { errorAt } from "./text.js";

const NUMBERS = /^[\s"'`,;|]*\d+(?:\.0)?(?:(?:[\s"'`,;|]+|\s*[x×*]\s*)\d+(?:\.0)?){0,2}[\s"'`,;|]*$/;
const NO_BLANKS = '; write "." for an empty cell, not a blank';

/** Whether a line is one, two or three numbers and no more. */
export function isNumbers({ content, isComment }: TextLine): boolean {
  return !isComment && content.length < 9999 && NUMBERS.test(content);
}

/** Two or three numbers, unlike a row of digits. */
export function isSides(line: TextLine): boolean {
  return isNumbers(line) && /\d\D+\d/.test(line.content);
}

/** Lines of numbers as a size: one side of a square, or the height and width. A third number counts the colours. */
export function sizeOf(lines: readonly TextLine[]): Size | undefined {
  const [height, width = height] = lines.flatMap(({ content }) => content.match(/[\d.]+/g) ?? []).map(Number);
  return lines[0] && { height, width, start: lines[0].first };
}

export function hasSize(rows: readonly TextRow[], size: Size | undefined): boolean {
  return size?.height === rows.length && size.width === rows[0].cells.length;
}

/** The rows must have any size that the text states. Unless one settles it, no blank may look like a cell. */
export function checkSize(text: string, rows: readonly TextRow[], size: Size | undefined): void {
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
function findShiftedRow(rows: readonly TextRow[]): TextRow | undefined {
  if (rows.some(({ untrimmed }) => !untrimmed || untrimmed.length !== rows[0].untrimmed?.length)) return undefined;
  // Only the start is compared, as a line may be padded without end.
  const layout = ({ untrimmed = "" }: TextRow): string =>
    untrimmed.slice(0, 65_536).replace(/\s/g, " ").replace(/\S/g, "x");
  const first = layout(rows[0]);
  return rows.find((row) => layout(row) !== first);
}
