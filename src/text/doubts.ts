// Rule 5: a board that is legal, but hardly the one that was meant. Each doubt is refused, with both readings and the
// way to say which. An object with `rows` says exactly what it means, so it never comes here.

import { errorIn, type Path } from "../core/errors.js";
import type { Cells } from "../core/rows.js";
import { count } from "../core/wording.js";

const AS_TILES = 'or give {"rows": …} for tiles';
const USE_DOTS = 'write "." for an empty cell';
const EDGE =
  "this edge has tiles of a kind that the rest has not, and may be a title, headings or a keyboard's capitals";

/** Rows from a text, not yet checked. */
export interface Grid {
  rows: Cells[];
  /** Each row as it was written, where blanks in it might be cells. */
  untrimmed: string[];
  /** The numbers that the text gives as its size, if any. */
  size: number[];
  fits(size: number[], height: number, width: number): boolean;
  /** The offset of the size, the row or the cell at a path. */
  locate(path: Path, found?: string): number;
}

/** One side of a square, or the height and the width. A third number counts the colours. */
export function isSizeOf([rows, columns = rows, ...more]: number[], height: number, width: number): boolean {
  return rows === height && columns === width && more.length < 2;
}

/** The kinds of character that a text has: digits, small letters, capitals, letters with no case, and emoji. */
export function kindsIn(text: string): RegExp[] {
  return [/\d/, /\p{Ll}/u, /\p{Lu}/u, /\p{Lo}/u, /\p{ExtPict}|\p{RI}/u].filter((kind) => kind.test(text));
}

export function checkSize({ rows, size, fits }: Grid): void {
  const [height, width] = [rows.length, rows[0].length];
  if (size.length === 0 || fits(size, height, width)) return;
  const hint = size[0] === width && size[1] === height ? "; the two look swapped" : "";
  const found = `${count(height, "row")} of ${width}${hint}`;
  throw errorIn("bad-shape", ["size"], `the size is ${size.join(" by ")}, but found ${found}`);
}

/** A size settles these doubts. Where all tiles are of one kind, `untrimmed` may be empty. */
export function checkShape({ rows, size, untrimmed }: Grid): void {
  if (size.length > 0 || untrimmed.length === 0) return;
  // Blanks look like cells where the untrimmed rows are equally long, and their tiles do not line up.
  const layouts = untrimmed
    .map((row) => row.slice(0, 99_999))
    .map((row) => (/[,;|]|\d\d\s+\S|\S\s+\d\d/.test(row) ? "" : row.replace(/\S/g, "x")));
  const shifted = layouts.findIndex((row) => row !== layouts[0]);
  if (shifted > 0 && layouts.every(({ length }) => length === layouts[0].length))
    throw errorIn("bad-tile", ["rows", shifted], `blanks put tiles out of line; ${USE_DOTS}, not a blank`);
  const hasSemicolonRows = rows.length === 1 && /\w[ ,]+\w+ ?; ?\w+[ ,]+\w/.test(untrimmed[0].slice(0, 999));
  if (hasSemicolonRows || hasRowsAsTiles(rows))
    throw wholeRows("these may be whole rows, perhaps with a size or a label before a row");
  const edge = findEdge(rows);
  if (edge >= 0) throw errorIn("bad-shape", ["rows", edge], `${EDGE}; take it off or use one case, ${AS_TILES}`);
}

/** For a game whose tiles are any number or name. `usualCells` is the size of its usual board, if it has one. */
export function checkTileDoubts(grid: Grid, emptyMarks: readonly string[], usualCells?: number): void {
  const { rows, size } = grid;
  if (rows.length === 1 && rows[0].length === usualCells && size.length === 0)
    throw wholeRows(`these ${usualCells} tiles may be a whole board, or one row`);
  checkShape(grid);
  for (const mark of emptyMarks) checkEmptyMark(rows, mark);
}

/** A tile that often means an empty cell, where no tile lies above it and nothing else marks one. */
function checkEmptyMark(rows: Cells[], mark: string): void {
  const isMark = (cell: unknown): boolean => String(cell).replace(/\.0$|\ufe0f/, "") === mark;
  const isColor = (cell: unknown, above: unknown = mark): boolean =>
    /^(null|[.-])/.test(String(cell)) || (isMark(cell) && !isMark(above));
  if (
    ![...rows[0]].some(isMark) ||
    rows.some((cells, row) => [...cells].some((cell, col) => isColor(cell, rows[row - 1]?.[col])))
  )
    return;
  throw errorIn("bad-tile", ["rows", 0], `${mark} may be an empty cell here, or a colour; ${USE_DOTS}, ${AS_TILES}`);
}

function wholeRows(reading: string): Error {
  return errorIn("bad-shape", ["rows", 0], `${reading}; write a row a line, ${AS_TILES}`);
}

/** `1122 1342 3412` in one row, perhaps after a size; or `1 1122` above `2 1342`. */
function hasRowsAsTiles(rows: Cells[]): boolean {
  const cells = rows.length > 1 && rows[0].length > 2 ? [] : rows.flatMap((row) => [...row]);
  const long = cells.filter((cell) => typeof cell === "string" && cell.length > 2).map(String);
  const isEach =
    rows.length > 1
      ? long.every((cell, row) => cell === rows[row]?.at(-1)) && long.length === rows.length
      : cells.length - long.length < 4;
  return isEach && new Set(long).size > 1 && long.every(({ length }) => length === long[0].length);
}

/** The row of an edge whose tiles are all, or in many ways, of kinds that the rest has not, or are a word. Else -1. */
function findEdge(rows: Cells[]): number {
  const inner = rows.map((cells) => [...cells].slice(Number(cells.length > 1)).join(""));
  const isForeign = (edge: Cells, rest: string): boolean => {
    const kinds = kindsIn(rest);
    const cells = [...edge].map((cell) => String(cell ?? "."));
    const foreign = cells.filter((cell) => !/^[.-]/.test(cell) && !kinds.some((kind) => kind.test(cell)));
    const isWord = /^\p{Lu}\p{Ll}+$/u.test(cells.join("")) && foreign[0] === cells[0];
    const isWholly = foreign.length === Math.max(2, cells.length);
    return (
      kinds.length > 0 && (isWord || isWholly || new Set(foreign).size > Math.max(1, Math.min(9, edge.length / 2)))
    );
  };
  const side = rows.map(([first]) => first);
  if (isForeign(rows[0], inner.slice(1).join("")) || isForeign(side, inner.join(""))) return 0;
  return isForeign(rows[rows.length - 1], inner.slice(0, -1).join("")) ? rows.length - 1 : -1;
}
