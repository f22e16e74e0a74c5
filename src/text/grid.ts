// The one reader of grids. It finds the one board in a text: in a form of the game's own, as a list, or as plain rows.

import { checkInPlace, type Size, type TextRow, type TileSpec } from "./cells.js";
import { checkKeysAround } from "./keys.js";
import { colorsOf, rowLike, wordOf } from "./labels.js";
import { linesOf, type TextLine } from "./lines.js";
import { findLists, type List, readList } from "./lists.js";
import { readPlain } from "./plain.js";
import { checkSize, isNumbers, sizeOf } from "./size.js";
import { lineEnd, nothingFound, secondPuzzle } from "./text.js";
import { type Unwrapped, unwrap } from "./unwrap.js";

/** All that a game tells the reader. */
export interface GridSpec<Puzzle> extends TileSpec {
  /** The check that a caller's rows get. */
  check(rows: unknown): Puzzle;
  /** Refuses rows that are legal but hardly what was meant. */
  checkDoubts?(text: string, rows: TextRow[], list: List | undefined, size: Size | undefined): void;
  /** The forms that are read, as a message lists them. */
  forms: string;
  /** A form that only this game has: where one starts, and its puzzle with the offset after it. */
  ownForm?: {
    find(code: string): number | undefined;
    read(source: Unwrapped, start: number): [Puzzle, number];
  };
  /** The size that code states before a list. Without this, only a line of numbers above the list is one. */
  sizeBefore?(code: string, start: number, rows: readonly TextRow[]): Size | undefined;
}

/** A board of one row or column and the character before it, unlike `print("NO")`, `names["NO"]` or `["."] * n`. */
const THIN_BOARD = /^.?\[\s*\[|^([\s=(,:!>][[{]|\]\{|f\()[\s[{]*["'][\w.-]+["']?[\s,\]}[{]*["']?[\w.-]/s;
/** What stands before a list that a title only mentions, such as "See: ". */
const CITATION = /[a-z](?<!input|board|return):? $/i;

export function readGrid<Puzzle>(input: string, spec: GridSpec<Puzzle>): Puzzle {
  const source = unwrap(input, (layer, isOpened) => holdsPuzzle(layer, isOpened, spec));
  const { text, code } = source;
  const start = spec.ownForm?.find(code);
  if (spec.ownForm && start !== undefined) {
    const [puzzle, end] = spec.ownForm.read(source, start);
    checkAlone(source, start, end, spec);
    return puzzle;
  }
  const [list, second] = findLists(source, spec);
  const isListed = list && (list.form !== "slight" || !withoutCode(linesAround(source, list, spec).flat())[0]);
  const plain = isListed ? undefined : readPlain(source, spec);
  if (!plain && !list) throw nothingFound(text, spec.forms);
  if (!plain && second) throw secondPuzzle(text, second.start);
  const rows = plain?.[0] ?? readList(source, list, spec);
  const size = plain ? plain[1] : checkAlone(source, list.start, list.end, spec, rows);
  spec.checkDoubts?.(text, rows, plain ? undefined : list, size);
  const puzzle = checkInPlace(text, rows, spec.check);
  checkSize(text, rows, size);
  return puzzle;
}

/** Comments are opened only if this is false of the text outside them. One commented word is not yet a board. */
function holdsPuzzle(source: Unwrapped, isOpened: boolean, spec: GridSpec<unknown>): boolean {
  const { code } = source;
  const isBoard = ({ form, start, end }: List): boolean => {
    const written = code.slice(start, end);
    if (form === "slight") return THIN_BOARD.test((code[start - 1] ?? " ") + written);
    // Code is full of bare lists of names, such as `[dx, dy]`.
    return form === "literal" || isOpened || /[A-Z\d]/.test(written) || written === code.trim();
  };
  if (spec.ownForm?.find(code) !== undefined || findLists(source, spec).some(isBoard)) return true;
  const lines = rowLike([...linesOf(source)], spec);
  return (isOpened || /[[({]/.test(source.text) ? withoutCode(lines) : lines).length > (isOpened ? 1 : 0);
}

/** Around a puzzle there may be prose, code, an answer and a list's size, which is returned, but no other board. */
function checkAlone(
  source: Unwrapped,
  start: number,
  end: number,
  spec: GridSpec<unknown>,
  rows?: TextRow[],
): Size | undefined {
  const { text } = source;
  const code = source.code.slice(0, start).padEnd(end) + source.code.slice(end);
  const list = rows ? undefined : findLists({ text, code }, spec).find(({ form }) => form !== "slight");
  const second = spec.ownForm?.find(code) ?? list?.start;
  if (second !== undefined) throw secondPuzzle(text, second);
  checkKeysAround(text, code, start);

  const [above, below] = linesAround(source, { start, end }, spec);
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
  const isCited = CITATION.test(code.slice(Math.max(0, start - 20), start));
  const row = others.find(isMadeOfTiles) ?? (another || isCited ? one : undefined);
  if (row) throw secondPuzzle(text, row.first);
  return rows && (stated ?? spec.sizeBefore?.(code, start, rows));
}

/** The lines like rows that stand before a range, and those below it. */
function linesAround({ text, code }: Unwrapped, range: { start: number; end: number }, spec: TileSpec): TextLine[][] {
  const before = linesOf({ text: text.slice(0, range.start), code });
  return [before, linesOf({ text, code }, lineEnd(text, range.end))].map((lines) => rowLike([...lines], spec));
}

/** A word with small letters, such as `pass`, is taken for code unless its neighbour is just as long. */
function withoutCode(lines: TextLine[]): TextLine[] {
  const words = lines.map(wordOf);
  const isPaired = (index: number): boolean =>
    [words[index - 1], words[index + 1]].some((word) => word?.length === words[index].length);
  return lines.filter((_, index) => !/[a-z]/.test(words[index]) || isPaired(index));
}
