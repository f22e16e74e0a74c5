// The rules of Friends 4 Block, plainly.

import type { Board } from "../../core/columns.js";
import { boardOf, rowsOf, tileAt, withoutCells } from "../../core/columns.js";
import type { Cell } from "../../core/types.js";
import type { Cascade } from "./types.js";

const EMPTY = ".";

export interface Round {
  before: Board<string>;
  /** Those that vanish, in reading order. */
  cells: Cell[];
  after: Board<string>;
}

/** From rows of letters, top first. */
export function startBoard(words: readonly string[]): Board<string> {
  return boardOf(
    words.map((word) => word.split("").map((tile) => (tile === EMPTY ? null : tile))),
    words.length,
  );
}

export function wordsOf(board: Board<string>): string[] {
  return rowsOf(board, board.visibleRows).map((row) => row.map((tile) => tile ?? EMPTY).join(""));
}

/** Plays rounds until no square is left. */
export function* roundsOf(start: Board<string>): Generator<Round> {
  for (let before = start, cells = vanishingCells(start); cells.length > 0; cells = vanishingCells(before)) {
    const after = withoutCells(before, cells);
    yield { before, cells, after };
    before = after;
  }
}

export function cascadeOnReference(words: readonly string[], trace: boolean): Cascade {
  const steps: Cell[][] = [];
  let board = startBoard(words);
  let score = 0;
  let rounds = 0;
  for (const { cells, after } of roundsOf(board)) {
    if (trace) steps.push(cells);
    score += cells.length;
    rounds++;
    board = after;
  }
  return trace ? { score, rounds, steps, board: wordsOf(board) } : { score, rounds };
}

/** Every tile in any 2 x 2 square of one colour, in reading order. Squares may overlap. */
function vanishingCells(board: Board<string>): Cell[] {
  const isSquare = (top: number, left: number): boolean => {
    const tile = tileAt(board, top, left);
    return (
      tile !== undefined &&
      tile === tileAt(board, top, left + 1) &&
      tile === tileAt(board, top + 1, left) &&
      tile === tileAt(board, top + 1, left + 1)
    );
  };
  const cells: Cell[] = [];
  for (let row = 0; row < board.visibleRows; row++) {
    for (let col = 0; col < board.columns.length; col++) {
      if (isSquare(row, col) || isSquare(row, col - 1) || isSquare(row - 1, col) || isSquare(row - 1, col - 1))
        cells.push({ row, col });
    }
  }
  return cells;
}
