// The rules of Garage Game, plainly.

import type { Board } from "../../core/columns.js";
import { boardOf, boundingBox, groupAt, groupsOf, withoutCells } from "../../core/columns.js";
import type { Cell } from "../../core/types.js";
import type { Position } from "../../search/position.js";
import type { GaragePuzzle, Move } from "./types.js";

export class GaragePosition implements Position<Move> {
  readonly board: Board<number>;
  readonly turnsLeft: number;
  readonly score: number;

  constructor(board: Board<number>, turnsLeft: number, score: number) {
    this.board = board;
    this.turnsLeft = turnsLeft;
    this.score = score;
  }

  get worth(): number {
    return this.score;
  }

  moves(): Move[] {
    return this.turnsLeft === 0 ? [] : groupsOf(this.board).map(moveOf);
  }

  moveAt(cell: Cell): Move | undefined {
    const cells = groupAt(this.board, cell);
    return this.turnsLeft === 0 || cells.length === 0 ? undefined : moveOf(cells);
  }

  play({ cells, score }: Move): this {
    return new GaragePosition(withoutCells(this.board, cells), this.turnsLeft - 1, this.score + score) as this;
  }

  worthAfter({ score }: Move): number {
    return this.score + score;
  }
}

export function startPosition({ visibleRows, rows }: GaragePuzzle, turns: number): GaragePosition {
  return new GaragePosition(boardOf(rows, visibleRows), turns, 0);
}

/** A group scores its size plus the area of its bounding box. */
function moveOf(cells: Cell[]): Move {
  const { top, bottom, left, right } = boundingBox(cells);
  const area = (bottom - top + 1) * (right - left + 1);
  return { row: cells[0].row, col: cells[0].col, cells, area, score: cells.length + area };
}
