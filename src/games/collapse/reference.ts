// The rules of the collapse games, plainly.

import { type Board, boardOf, countTiles } from "../../core/columns.js";
import type { Color, Rows } from "../../core/types.js";
import { Position, type TapRules } from "../../search/position.js";
import { goalOf } from "./goals.js";
import { type Rules, valueFor } from "./rules.js";

interface CollapseTapRules extends TapRules {
  /** The data that they are made from. */
  fields: Rules;
}

export type CollapsePosition = Position<CollapseTapRules>;

export function startPosition(
  { visibleRows, rows }: { visibleRows: number; rows: Rows },
  fields: Rules,
  turns: number = Number.POSITIVE_INFINITY,
): CollapsePosition {
  return new Position(tapRulesOf(fields), boardOf(rows, visibleRows), turns);
}

export function tapRulesOf(fields: Rules): CollapseTapRules {
  const { minGroup, points, clearBonus, leftPenalty } = fields;
  return {
    fields,
    goal: goalOf(fields),
    isWon: (board) => countTiles(board) === 0,
    closesColumns: fields.columns === "close",
    moveOf(cells) {
      if (cells.length < minGroup) return undefined;
      return { row: cells[0].row, col: cells[0].col, cells, score: valueFor(points, cells.length) };
    },
    endScoreOf(board) {
      const counts = [...countColors(board).values()];
      return counts.length === 0 ? clearBonus : counts.reduce((sum, tiles) => sum - valueFor(leftPenalty, tiles), 0);
    },
  };
}

/** How many tiles each colour has, waiting ones too. */
export function countColors({ columns }: Board<Color>): Map<Color, number> {
  const counts = new Map<Color, number>();
  for (const tiles of columns) for (const color of tiles) counts.set(color, (counts.get(color) ?? 0) + 1);
  return counts;
}
