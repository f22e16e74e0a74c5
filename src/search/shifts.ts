// Where tiles go when others vanish.

import type { Board } from "../core/columns.js";
import type { Cell, Removal } from "../core/types.js";
import { cellsRemovedBy, type TapRules } from "./position.js";

/** Waiting rows have numbers below zero. */
export interface Shift {
  from: Cell;
  to: Cell;
}

/** The tiles that fall or slide in a step, among those that end in the visible rows or the `waitingRows` above them. */
export function shiftsOf(
  { move, before }: { move: Removal; before: { board: Board<unknown>; rules?: TapRules } },
  waitingRows: number,
): Shift[] {
  const { columns, visibleRows } = before.board;
  const closesColumns = before.rules?.closesColumns;
  const goneRows = columns.map((): Set<number> => new Set());
  for (const { row, col } of cellsRemovedBy(move)) goneRows[col].add(row);
  let slide = 0;
  return columns.flatMap((tiles, col) => {
    if (closesColumns && goneRows[col].size === tiles.length) slide++;
    if (slide === 0 && goneRows[col].size === 0) return [];
    return Array.from(tiles.slice(0, 2 * visibleRows + waitingRows), (_, level) => visibleRows - 1 - level)
      .filter((row) => !goneRows[col].has(row))
      .map((row, level) => ({ from: { row, col }, to: { row: visibleRows - 1 - level, col: col - slide } }))
      .filter(({ from, to }) => (slide > 0 || from.row !== to.row) && to.row >= -waitingRows);
  });
}
