// Texts that make a legal board, but hardly the one that was meant. Each is refused, with both readings and the way
// to say which. Two more are in the shared reader: a first line that may be a size, and blocks that may be boards.

import type { ErrorCode } from "../core/errors.js";
import { checkCapitals } from "./capitals.js";
import type { TextRow } from "./cells.js";
import type { Grid } from "./grid.js";
import { colorsOf } from "./labels.js";
import { hasSize } from "./size.js";
import { errorAt } from "./text.js";

const FLAT_LIST = "expected a list of rows, found a list of tiles; put brackets around each row and around them all";
const HEADINGS = 'these may be headings of the columns or rows, or tiles; take them off, or give {"rows": …} for tiles';
const WHOLE_ROWS = 'these may be whole rows of a board, or single tiles; write a row a line, or give {"rows": …}';
const ZEROS = '0 may be an empty cell here, or a colour; write "." for an empty cell, or give {"rows": …} for a colour';
const BULLETS = 'this may be a bullet or a label before a row, or a cell; take it off, or give {"rows": …} for a cell';

/** The rows have not been checked, so they may be ragged. */
export function checkDoubts(text: string, grid: Grid, isZeroEmpty = false): void {
  const { rows, list, size } = grid;
  const refuse = (code: ErrorCode, problem: string, place: { start: number } | false | undefined): void => {
    if (place) throw errorAt(code, text, place.start, problem);
  };
  // `[1, 1, 2]`. Longer runs of digits are rows without their quotes.
  const isFlat = list?.items.every(({ kind, value }) => kind === "word" && /^(-1|\d\d?|null|None)$/.test(value));
  // `- 1122` or `1 1122`, on every line.
  const hasBullets = !list && rows.every(({ cells }) => /^(-|\d\d?|\p{L}) \d{3,}$/u.test([...cells].join(" ")));
  refuse("bad-shape", FLAT_LIST, isFlat && list);
  refuse("bad-shape", HEADINGS, findHeadings(rows));
  if (!hasSize(rows, size)) {
    refuse("bad-shape", WHOLE_ROWS, hasRowsAsTiles(grid) && rows[0]);
    refuse("bad-tile", BULLETS, hasBullets && rows[0]);
  }
  refuse("bad-tile", ZEROS, !isZeroEmpty && findZerosOnTop(rows));
  checkCapitals(text, rows);
}

/** `A,B,C` or `1,2,3` along an edge of the board, beside tiles of another kind. */
function findHeadings(rows: TextRow[]): TextRow | false {
  const lists = rows.map(({ cells }) => [...cells]);
  const inner = lists.map((cells) => cells.slice(1));
  const [side, last] = [lists.map(([first = ""]) => first), lists.length - 1];
  const heads = (edge: number): boolean => {
    const others = lists.toSpliced(edge, 1);
    // A first column with no two alike may be labels of rows. The corner above it may hold anything, or be missing.
    const hasLabels = new Set(side.toSpliced(edge, 1)).size === others.length;
    const tiles = (hasLabels ? inner.toSpliced(edge, 1) : others).flat();
    return isRuler(lists[edge], tiles) || (hasLabels && isRuler(inner[edge], tiles));
  };
  const labels = inner.flat().length > 2 && [side, side.toReversed()].some((cells) => isRuler(cells, inner.flat()));
  return labels || heads(0) ? rows[0] : heads(last) && rows[last];
}

/** Whether the cells count up from A, a, 0 or 1, and no tile beside them is of their kind. */
function isRuler(cells: string[], beside: string[]): boolean {
  // In "c1" or "col_1", the number is what counts. A ruler of digits starts again after 9.
  const steps = cells.map((cell) => Number(/\d+/.exec(cell)?.[0] ?? cell.toUpperCase().charCodeAt(0) - 65));
  const counts = steps.length > 1 && steps.every((step, index) => step % 10 === (steps[0] + index) % 10);
  if (!counts || (steps[0] !== 0 && !/^\D*1(\.0)?$/.test(cells[0]))) return false;
  const kindOf = (cell: string): number => [/^\d/, /^\p{Ll}$/u, /^\p{Lu}$/u, /\d/].findIndex((kind) => kind.test(cell));
  const [kind, tiles] = [kindOf(cells[0]), beside.filter((cell) => !/^[.-]/.test(cell))];
  const isOneKind = kind >= 0 && cells.every((cell) => kindOf(cell) === kind);
  return isOneKind && tiles.length > 0 && tiles.every((tile) => kindOf(tile) !== kind);
}

/** `1122 1342 3412`, perhaps after a size. In a list, words such as "RRGG": in one row or column, or of few letters. */
function hasRowsAsTiles({ rows, list }: Grid): boolean {
  const cells = rows.flatMap(({ cells }) => [...cells]);
  const afterSize = cells.filter((cell, index) => index > 2 || !/^\d\d?$/.test(cell));
  const isEven = afterSize.every(({ length }) => length > 2 && length === afterSize[0].length);
  if (!isEven || afterSize.length < 2 || !/^[\w.-]+$/.test(afterSize[0])) return false;
  if (!list) return rows.length === 1;
  const isSpelt = rows.length === 1 || rows.length === cells.length || new Set(cells.join("")).size < 6;
  return isSpelt && /\D/.test(cells[0]) && colorsOf(rows).size > 1;
}

/** Zeros with no tile above any of them, and no other mark for an empty cell. */
function findZerosOnTop(rows: TextRow[]): TextRow | undefined {
  const isZero = (cell: string): boolean => Number(cell) === 0;
  const rulesItOut = (cell: string, above = "0"): boolean => /^[.-]/.test(cell) || (isZero(cell) && !isZero(above));
  const isColor = rows.some(({ cells }, row) =>
    [...cells].some((cell, col) => rulesItOut(cell, rows[row - 1]?.cells[col])),
  );
  return isColor ? undefined : rows.find(({ cells }) => [...cells].some(isZero));
}
