// The one reader of grids. It finds the one board in a text, as a list or as plain rows.

import { TilefallError } from "../core/errors.js";
import type { Size, TextRow, TileSpec } from "./cells.js";
import { checkRest } from "./keys.js";
import { colorsOf, rowLike, wordOf } from "./labels.js";
import { linesOf, type TextLine } from "./lines.js";
import { findLists, type List, readList } from "./lists.js";
import { readPlain, type SizedRows } from "./plain.js";
import type { Check } from "./rows.js";
import { checkSize, isNumbers, sizeOf } from "./size.js";
import { lineEnd, nothingFound, placed, secondPuzzle } from "./text.js";
import { codeAround, type Span, type Unwrapped } from "./unwrap.js";

/** A board, with the list that held it if one did. */
export type Grid = SizedRows & { list?: List };

/** A board of one row or column and the character before it, unlike `print("NO")`, `names["NO"]` or `["."] * n`. */
const THIN_BOARD = /^.?\[\s*\[|^([\s=(,:!>][[{]|\]\{|f\()[\s[{]*["'][\w.-]+["']?[\s,\]}[{]*["']?[\w.-]/s;
/** What stands before a list that a title only mentions, such as "See: ". */
const CITATION = /[a-z](?<!input|board|return):? $/i;

/** `forms` lists what the game reads, for a message. */
export function findGrid(source: Unwrapped, spec: TileSpec, forms: string): Grid {
  const [list, second] = findLists(source, spec);
  checkRest(source, list);
  const isListed = list && (list.form !== "slight" || !withoutCode(linesAround(source, list, spec).flat())[0]);
  const plain = isListed ? undefined : readPlain(source, spec);
  if (plain) return plain;
  if (!list) throw nothingFound(source.text, forms);
  if (second) throw secondPuzzle(source.text, second.start);
  const rows = readList(source, list, spec);
  return { rows, list, size: checkAlone(source, list, spec, rows) };
}

/** Gives the rows the check that a caller's value gets, and gives its error the place of the row or cell at fault. */
export function checkGrid<Puzzle>(text: string, { rows, size }: Grid, check: Check<Puzzle>): Puzzle {
  let puzzle: Puzzle;
  try {
    puzzle = check(rows.map(({ cells }) => cells));
  } catch (error) {
    if (!(error instanceof TilefallError)) throw error;
    const [, row = 0, col = -1] = (error.path ?? []) as [string?, number?, number?];
    const { cells, start } = rows[row];
    // Rows keep no offsets for their cells, so walk to this one. A cell that was respelt, as `null` is, is not met.
    let [at, next] = [start, start];
    for (let index = 0; index <= col; index++) {
      const gap = text.slice(next, next + 999).indexOf(cells[index]);
      if (gap >= 0 && (cells[index] !== "." || gap < 4)) [at, next] = [next + gap, next + gap + cells[index].length];
    }
    throw placed(error, text, at, error.problem);
  }
  checkSize(text, rows, size);
  return puzzle;
}

/** Comments are opened only if this is false of the text outside them. One commented word is not yet a board. */
export function holdsGrid(source: Unwrapped, isOpened: boolean, spec: TileSpec): boolean {
  const { code } = source;
  const isBoard = ({ form, start, end }: List): boolean => {
    const written = code.slice(start, end);
    if (form === "slight") return THIN_BOARD.test((code[start - 1] ?? " ") + written);
    // Code is full of bare lists of names, such as `[dx, dy]`.
    return form === "literal" || isOpened || /[A-Z\d]/.test(written) || written === code.trim();
  };
  if (findLists(source, spec).some(isBoard)) return true;
  const lines = rowLike([...linesOf(source)], spec);
  return (isOpened || /[[({]/.test(source.text) ? withoutCode(lines) : lines).length > (isOpened ? 1 : 0);
}

/** Around a puzzle there may be prose, code, an answer and a list's size, which is returned, but no other board. */
export function checkAlone(source: Unwrapped, span: Span, spec: TileSpec, rows?: TextRow[]): Size | undefined {
  const { text, code } = source;
  const list = !rows && findLists({ text, code: codeAround(source, span) }, spec).find(({ form }) => form !== "slight");
  if (list) throw secondPuzzle(text, list.start);
  const [above, below] = linesAround(source, span, spec);
  const stated = rows && above.length === 1 ? sizeOf(above.filter(isNumbers)) : undefined;
  const others = stated ? below : [...above, ...below];
  const colors = colorsOf(others[0] && rows ? rows : []);
  const isMadeOfTiles = (line: TextLine): boolean => {
    const word = [...wordOf(line)];
    const share = word.filter((cell) => colors.has(cell) || !/\p{L}/u.test(cell)).length / word.length;
    return share > (word.length === rows?.[0].cells.length ? 0 : 0.5) && !/[a-z]\W/.test(word.join(""));
  };
  // One word of other letters is a footer such as "DONE", unless the list is only mentioned in a title.
  const [one, another] = withoutCode(others);
  const isCited = CITATION.test(code.slice(0, span.start).slice(-20));
  const row = others.find(isMadeOfTiles) ?? (another || isCited ? one : undefined);
  if (row) throw secondPuzzle(text, row.first);
  return stated;
}

/** The lines like rows that stand before a span, and those below it. */
function linesAround({ text, code }: Unwrapped, { start, end }: Span, spec: TileSpec): TextLine[][] {
  const before = linesOf({ text: text.slice(0, start), code });
  return [before, linesOf({ text, code }, lineEnd(text, end))].map((lines) => rowLike([...lines], spec));
}

/** A word with small letters, such as `pass`, is taken for code unless its neighbour is just as long. */
function withoutCode(lines: TextLine[]): TextLine[] {
  const words = lines.map(wordOf);
  const isPaired = (index: number): boolean =>
    [words[index - 1], words[index + 1]].some((word) => word?.length === words[index].length);
  return lines.filter((_, index) => !/[a-z]/.test(words[index]) || isPaired(index));
}
