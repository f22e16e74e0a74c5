// The rules of Garage Game, plainly.

import { boardOf, boundingBox } from "../core/columns.js";
import type { Cell, GroupMove } from "../core/types.js";
import { MOST_POINTS } from "../search/game.js";
import { Position, type TapRules } from "../search/position.js";
import type { GaragePuzzle } from "./puzzle.js";

const RULES: TapRules = { goal: MOST_POINTS, closesColumns: false, moveOf };

/** Its score is `cells.length + area`. */
export interface Move extends GroupMove {
  /** Of the bounding box. */
  area: number;
}

export function startPosition({ visibleRows, rows }: GaragePuzzle, turns: number): Position {
  return new Position(RULES, boardOf(rows, visibleRows), turns);
}

/** A group scores its size plus the area of its bounding box. */
function moveOf(cells: Cell[]): Move | undefined {
  if (cells.length === 0) return undefined;
  const { top, bottom, left, right } = boundingBox(cells);
  const area = (bottom - top + 1) * (right - left + 1);
  return { row: cells[0].row, col: cells[0].col, cells, area, score: cells.length + area };
}
