// Texts that make a legal board, but hardly the one that was meant. Each is refused, with both readings and the way
// to say which. Two more are in the shared reader: a first line that may be a size, and blocks that may be boards.

import type { ErrorCode } from "../../core/errors.js";
import type { Size, TextRow } from "../../text/cells.js";
import { colorsOf } from "../../text/labels.js";
import type { List } from "../../text/lists.js";
import { hasSize } from "../../text/size.js";
import { errorAt } from "../../text/text.js";

interface Doubt {
  code: ErrorCode;
  problem: string;
  /** Where the doubt is, if there is one. The rows have not been checked, so they may be ragged. */
  find(rows: TextRow[], list: List | undefined, isSized: boolean): { start: number } | false | undefined;
}

export function checkDoubts(text: string, rows: TextRow[], list: List | undefined, size: Size | undefined): void {
  for (const doubt of [FLAT_LIST, HEADER, ROWS_AS_TILES, FORMER_IN_ONE_ROW, ZEROS_ON_TOP, CAPITALS, BULLETS]) {
    const place = doubt.find(rows, list, hasSize(rows, size));
    if (place) throw errorAt(doubt.code, text, place.start, doubt.problem);
  }
}

/** `[1, 1, 2]`. Longer runs of digits are rows without their quotes. */
const FLAT_LIST: Doubt = {
  code: "bad-shape",
  problem: "expected a list of rows, found a list of tiles; put brackets around each row and around them all",
  find: (_, list) =>
    list?.items.every(({ kind, value }) => kind === "word" && /^(-1|\d\d?|null|None)$/.test(value)) && list,
};

/** `A,B,C` or `1,2,3` along an edge of the board, beside tiles of another kind. */
const HEADER: Doubt = {
  code: "bad-shape",
  problem: 'these may be headings of the columns or rows, or tiles; take them off, or give {"rows": …} to keep them',
  find(rows) {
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
  },
};

/** `1122 1342 3412`, perhaps after a size. In a list, words such as "RRGG": in one row or column, or of few letters. */
const ROWS_AS_TILES: Doubt = {
  code: "bad-shape",
  problem: 'these may be whole rows of a board, or single tiles; write a row a line, or give {"rows": …} for tiles',
  find(rows, list, isSized) {
    const cells = rows.flatMap(({ cells }) => [...cells]);
    const afterSize = cells.filter((cell, index) => index > 2 || !/^\d\d?$/.test(cell));
    const isEven = afterSize.every(({ length }) => length > 2 && length === afterSize[0].length);
    if (isSized || !isEven || afterSize.length < 2 || !/^[\w.-]+$/.test(afterSize[0])) return false;
    if (!list) return rows.length === 1 && rows[0];
    const isSpelt = rows.length === 1 || rows.length === cells.length || new Set(cells.join("")).size < 6;
    return isSpelt && /\D/.test(cells[0]) && colorsOf(rows).size > 1 && rows[0];
  },
};

/** Zeros with no tile above any of them, and no other mark for an empty cell. */
const ZEROS_ON_TOP: Doubt = {
  code: "bad-tile",
  problem: '0 may be an empty cell here, or a colour; write "." for an empty cell, or give {"rows": …} for a colour',
  find(rows) {
    const isZero = (cell: string): boolean => Number(cell) === 0;
    const rulesItOut = (cell: string, above = "0"): boolean => /^[.-]/.test(cell) || (isZero(cell) && !isZero(above));
    if (rows.some(({ cells }, row) => [...cells].some((cell, col) => rulesItOut(cell, rows[row - 1]?.cells[col]))))
      return false;
    return rows.find(({ cells }) => [...cells].some(isZero));
  },
};

/** `Rrgg` above `Rbyg`, as a phone types them. It matters only if a letter then comes in both cases. */
const CAPITALS: Doubt = {
  code: "bad-tile",
  problem: "the capital that starts each row may be a keyboard's, or a colour of its own; use one case, or give JSON",
  find(rows) {
    const words = rows.map(({ cells }) => (typeof cells === "string" ? cells : cells.join("")));
    if (rows.length < 2 || !words.every((word) => /^[.-]*\p{Lu}\P{Lu}*$/u.test(word))) return false;
    const colors = colorsOf(rows);
    return [...colors].some((color) => /^\p{Lu}/u.test(color) && colors.has(color.toLowerCase())) && rows[0];
  },
};

const FORMER_IN_ONE_ROW: Doubt = {
  code: "bad-shape",
  problem: 'these 63 tiles may be 9 rows of 7, as in Former, or one row; write a row a line, or give {"rows": …}',
  find: (rows, _, isSized) => !isSized && rows.length === 1 && rows[0].cells.length === 63 && rows[0],
};

const BULLETS: Doubt = {
  code: "bad-tile",
  problem: 'this dash may be a bullet or a cell; take it off, or write "." for an empty cell',
  find: (rows) => rows.every(({ cells }) => /^- \d{3,}$/.test([...cells].join(" "))) && rows[0],
};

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
