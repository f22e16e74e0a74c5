// Plain text: a row a line. Above may be labels and a size, below labels and an answer. A line that might be a damaged
// row is refused, never skipped.

import type { TilefallError } from "../core/errors.js";
import { badCell, readRow, type TextRow, type TileSpec } from "./cells.js";
import { isTiles, KINDS, resemblesRow, rowLike, withoutAnswers, wordOf } from "./labels.js";
import { fieldsOf, findBlock, linesOf, type TextLine } from "./lines.js";
import { usualWidth } from "./rows.js";
import { hasSize, isNumbers, type Size, sizeOf } from "./size.js";
import { checkLimit, errorAt, secondPuzzle, unexpected } from "./text.js";
import type { Unwrapped } from "./unwrap.js";

const RULE = /^([-=_~+─━—])\1{2,}$/;

/** The rows, whose cells are not yet checked, and any size that is stated. Undefined if the text has no row. */
export function readPlain(source: Unwrapped, spec: TileSpec): [TextRow[], Size?] | undefined {
  const { text } = source;
  const isRow = rowTest(source, spec);
  const { above, rows: lines, below } = findBlock(source, (line, hasBegun) => (isRule(line) ? hasBegun : isRow(line)));
  // A rule does not begin the board, as it may frame a title. But dashes just above the board may be its top rows.
  while (above.length > 0 && isRule(above[above.length - 1])) lines.unshift(above.pop() as TextLine);
  const footer = withoutAnswers(below);
  if (lines.length === 0 || (lines.length === 1 && isSides(lines[0]))) {
    // With no sound row, or a size alone, the likeliest fault is a line like a row, or one of several words.
    const labels = lines.length === 0 ? above : footer;
    const damaged = rowLike(labels, spec)[0] ?? labels.find((line) => !isTiles(line, spec) && isWords(line, spec));
    if (damaged && !/[[({]/.test(source.code)) throw notARow(text, damaged, spec);
    if (lines.length === 0) return undefined;
  }
  if (footer.some((line) => isRow(line) && !isRule(line)) || (below[0] && isNumbers(below[0]))) {
    const isDamaged = !below[0].isComment && !/\p{Ll}{2}|\p{Lo}|^\d+ \d+/u.test(below[0].content.slice(0, 99));
    if (isDamaged || rowLike([below[0]], spec)[0]) throw notARow(text, below[0], spec);
    throw secondPuzzle(text, below[0].first);
  }
  const [rows, size] = readSized(text, lines, sizeOf(above.filter(isNumbers)), spec);
  const labels = size?.height === rows.length ? [] : [...above.filter((line) => !isNumbers(line)), ...footer];
  const suspect = labels.length > 0 && labels.find(resemblesRow(text, rows, spec));
  if (suspect) throw notARow(text, suspect, spec);
  return [rows, size];
}

/** A word spelt like a title is one only if it has a kind of character that the other rows lack. */
function rowTest(source: Unwrapped, spec: TileSpec): (line: TextLine) => boolean {
  const { titles } = spec;
  if (!titles) return (line) => isWords(line, spec);
  const isSpelt = (line: TextLine): boolean => fieldsOf(line.content, 2).length === 1 && titles.test(wordOf(line));
  const tiles = [...linesOf(source)].filter((line) => isTiles(line, spec) && !isSpelt(line) && !isRule(line));
  // The first of them may be a size, which says nothing of the tiles.
  const others = tiles.filter((line, index) => index > 0 || !isSides(line));
  const lacking = [...KINDS, /-\d\d/].filter((kind) => others[0] && !others.some((line) => kind.test(wordOf(line))));
  const isTitle = (line: TextLine): boolean => isSpelt(line) && lacking.some((kind) => kind.test(wordOf(line)));
  return (line) => isTiles(line, spec) && !isTitle(line);
}

/** Two or three numbers, unlike a row of digits. */
function isSides(line: TextLine): boolean {
  return isNumbers(line) && /\d\D+\d/.test(line.content);
}

function isWords({ content, isComment }: TextLine, { stray, maxWidth }: TileSpec): boolean {
  return !isComment && !/^\s*```/.test(content) && !fieldsOf(content, maxWidth + 1).some((word) => stray.test(word));
}

function isRule(line: TextLine): boolean {
  return /[-=_~+─━—]/.test(line.content[line.first - line.start]) && !line.isComment && RULE.test(wordOf(line));
}

/** Parts the size, which may be stated above or be the first of the lines, from the rows of one board. */
function readSized(text: string, all: TextLine[], stated: Size | undefined, spec: TileSpec): [TextRow[], Size?] {
  checkLimit(all.length - 1, spec.maxRows, "rows", text, all[spec.maxRows]?.first);
  const read = all.map((line) => ({ ...readRow(text, line, spec), line, isRule: isRule(line) }));
  const [first = read[0], ...rest] = read.filter(({ isRule }) => !isRule);
  const width = usualWidth((rest[0] && isNumbers(first.line) ? rest : [first, ...rest]).map(({ cells }) => cells));
  // Dashes as wide as the board are a row of empty cells, unless the size leaves no room for them.
  const rowsOf = (lines: typeof read, size?: Size): typeof read => {
    const tiles = lines.filter(({ isRule }) => !isRule);
    if (size?.height === tiles.length) return tiles;
    const isWord = tiles.at(-1)?.isWord ?? true;
    return lines.filter(
      (row) => !row.isRule || (row.cells[0] === "-" && row.cells.length === width && row.isWord === isWord),
    );
  };
  let [lines, size] = [read, stated];
  if (!stated && rest[0] && isNumbers(first.line)) {
    const [candidate, below] = [sizeOf([first.line]), read.slice(read.indexOf(first) + 1)];
    const fits = hasSize(rowsOf(below, candidate), candidate);
    const isAlike = first.isWord === rest[0].isWord || first.cells.length === 1;
    if (fits && isAlike && first.cells.length === width) {
      const problem = 'this line may be the size or the first row; give the rows alone as {"rows": …}';
      throw errorAt("bad-shape", text, first.start, problem);
    }
    // Numbers that fit neither way are a wrong size, unless they are nearly a row.
    const isNearlyRow = first.isWord || (isAlike && (first.cells.length >= width - 1 || first.cells.length === 1));
    if (fits || !isNearlyRow) [lines, size] = [below, candidate];
  }
  const rows = rowsOf(lines, size);
  if (rows.length === 0) throw notARow(text, first.line, spec);
  const second = hasSize(rows, size) ? undefined : findSecondBoard(lines, rows, size);
  if (second)
    throw secondPuzzle(text, second.start, "; if all the rows are one board, write them with nothing between");
  return [withNumbersWhole(rows), size];
}

/** Blank lines and rules part the lines into blocks. One stray blank line is let be, as is one after every row. */
function findSecondBoard(
  lines: (TextRow & { line: TextLine; isRule: boolean })[],
  rows: TextRow[],
  size?: Size,
): TextRow | undefined {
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

/** Among pairs or longer numbers, "12" is more likely a short row than two tiles. Such numbers need not line up. */
function withNumbersWhole(rows: TextRow[]): TextRow[] {
  const spaced = rows.filter(({ isWord, cells }) => !isWord && cells.length > 1);
  const hasLongCells = spaced.some(({ cells }) => (cells as string[]).some(({ length }) => length > 1));
  if (!hasLongCells && spaced[0]?.cells.length !== 2) return rows;
  return rows.map(({ cells, start, isWord, untrimmed }) => ({
    cells: isWord ? [[...cells].join("")] : cells,
    start,
    untrimmed: hasLongCells ? undefined : untrimmed,
  }));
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
