// Plain text: a row a line. Above may be labels and a size, below labels and an answer. A line that might be a damaged
// row is refused, never skipped.

import type { TilefallError } from "../core/errors.js";
import { badCell, readRow, type Size, type TextRow, type TileSpec } from "./cells.js";
import { isRule, isTiles, resemblesRow, rowLike } from "./labels.js";
import { fieldsOf, findBlock, type TextLine } from "./lines.js";
import { hasSize, isNumbers, isSides, sizeOf } from "./size.js";
import { checkLimit, secondPuzzle, unexpected } from "./text.js";
import type { Unwrapped } from "./unwrap.js";

/** Rows whose cells are not yet checked, and any size that stands above them. */
export interface SizedRows {
  rows: TextRow[];
  size?: Size;
}

type LineRow = TextRow & { line: TextLine; isRule: boolean };

/** Undefined if the text has no row. */
export function readPlain(source: Unwrapped, spec: TileSpec): SizedRows | undefined {
  const { text } = source;
  const isRow = spec.digits?.rowTest(source, spec) ?? ((line: TextLine): boolean => isWords(line, spec));
  const { above, rows: lines, below } = findBlock(source, (line, hasBegun) => (isRule(line) ? hasBegun : isRow(line)));
  // A rule does not begin the board, as it may frame a title. But dashes just above the board may be its top rows.
  while (above.length > 0 && isRule(above[above.length - 1])) lines.unshift(above.pop() as TextLine);
  const footer = spec.digits?.withoutAnswers(below) ?? below;
  if (lines.length === 0 || (lines.length === 1 && isSides(lines[0]) && footer.length > 0)) {
    // With no sound row, or a size alone, the likeliest fault is a line like a row, or one of several words.
    const labels = lines.length === 0 ? above : footer;
    const damaged = rowLike(labels, spec)[0] ?? labels.find((line) => !isTiles(line, spec) && isWords(line, spec));
    if (damaged && !/[[({]/.test(source.code)) throw notARow(text, damaged, spec);
    return undefined;
  }
  if (footer.some((line) => isRow(line) && !isRule(line)) || (below[0] && isNumbers(below[0]))) {
    const isDamaged = !below[0].isComment && !/\p{Ll}{2}|\p{Lo}|^\d+ \d+/u.test(below[0].content.slice(0, 99));
    if (isDamaged || rowLike([below[0]], spec)[0]) throw notARow(text, below[0], spec);
    throw secondPuzzle(text, below[0].first);
  }
  const { rows, size } = readSized(text, lines, sizeOf(above.filter(isNumbers)), spec);
  const labels = size?.height === rows.length ? [] : [...above.filter((line) => !isNumbers(line)), ...footer];
  // Lines laid out like rows that outnumber the rows may be the board, as when each starts with its label.
  const rivals = rowLike(labels, spec);
  const suspect = rivals.length > rows.length ? rivals[0] : labels[0] && labels.find(resemblesRow(text, rows, spec));
  if (suspect) throw notARow(text, suspect, spec);
  return { rows, size };
}

function isWords({ content, isComment }: TextLine, { stray, maxWidth }: TileSpec): boolean {
  return !isComment && !/^\s*```/.test(content) && !fieldsOf(content, maxWidth + 1).some((word) => stray.test(word));
}

/** Parts the size, which may be stated above or be the first of the lines, from the rows of one board. */
function readSized(text: string, all: TextLine[], stated: Size | undefined, spec: TileSpec): SizedRows {
  checkLimit(all.length - 1, spec.maxRows, "rows", text, all[spec.maxRows]?.first);
  let lines = all.map((line) => ({ ...readRow(text, line, spec), line, isRule: isRule(line) }));
  let size = stated;
  const [first, another] = lines.filter(({ isRule }) => !isRule);
  if (!stated && another && isNumbers(first.line)) {
    const [numbers, below] = [sizeOf([first.line]) as Size, lines.slice(lines.indexOf(first) + 1)];
    if (spec.digits?.isSize(text, first, numbers, withoutRules(below, numbers))) [lines, size] = [below, numbers];
  }
  const rows = withoutRules(lines, size);
  if (rows.length === 0) throw notARow(text, all[0], spec);
  const second = hasSize(rows, size) ? undefined : findSecondBoard(lines, rows, size);
  if (second) throw secondPuzzle(text, second.start, "; if it is all one board, put nothing between its rows");
  return { rows: spec.digits?.withNumbersWhole(rows) ?? rows, size };
}

/** Dashes that are laid out like the rows are empty cells, and stay, unless the size leaves no room for them. */
function withoutRules(lines: LineRow[], size?: Size): LineRow[] {
  const tiles = lines.filter(({ isRule }) => !isRule);
  const model = tiles.at(-1) ?? lines[0];
  const isEmptyRow = ({ cells, isWord }: LineRow): boolean =>
    cells[0] === "-" && cells.length === model.cells.length && isWord === model.isWord;
  return size?.height === tiles.length ? tiles : lines.filter((row) => !row.isRule || isEmptyRow(row));
}

/** Blank lines and rules part the lines into blocks. One stray blank line is let be, as is one after every row. */
function findSecondBoard(lines: LineRow[], rows: TextRow[], size?: Size): TextRow | undefined {
  const next = size && lines[size.height];
  if (next && !next.isWord && next.cells.length !== size.width && isNumbers(next.line)) return next;
  const usualGap = Math.min(...lines.slice(1).map(({ line }) => line.gap));
  const blocks: TextRow[][] = [];
  let isRuled = false;
  for (const [index, row] of lines.entries()) {
    const rule = lines[index - 1]?.isRule && blocks.length > 0 ? lines[index - 1] : undefined;
    if (row.isRule) continue;
    if (rule && !rows.includes(rule)) return row;
    isRuled ||= rule !== undefined;
    if (rule || blocks.length === 0 || row.line.gap > usualGap) blocks.push([]);
    blocks[blocks.length - 1].push(row);
  }
  const [one, other, third] = blocks;
  if (!other || blocks.some(({ length }) => length < 2)) return undefined;
  const differ = one.every(({ cells }) => other.every((row) => row.cells.length !== cells.length));
  return one.length === other.length || differ || third || isRuled ? other[0] : undefined;
}

function notARow(text: string, { content, start }: TextLine, spec: TileSpec): TilefallError {
  const fields = fieldsOf(content, spec.maxWidth + 1);
  const odd = fields.length > 1 ? fields.find((field) => !spec.isCell(field)) : undefined;
  const stray = fields.map((field) => spec.stray.exec(field)?.[0]).find(Boolean);
  const found = fields.some(spec.isCell) ? (odd ?? stray) : (stray ?? odd);
  const first = start + content.search(/\S/);
  if (!found) return unexpected("bad-tile", text, first, "a row like the others, or a title that ends in a colon");
  const hint = /\p{L}{2}/u.test(found) ? "; write a row a line, and end a title with a colon" : "";
  return badCell(text, start + content.indexOf(found), found, spec, hint);
}
