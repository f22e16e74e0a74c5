// The rules of the swap games, plainly. A column may have gaps, under a wall.

import { type Board, tileAt } from "../core/columns.js";
import type { AnyMove, Cell, Choice, Color } from "../core/types.js";
import { GamePosition, type GameRules } from "../search/game.js";
import type { Shift } from "../search/game-object.js";
import type { Rating } from "../search/options.js";
import type { SwapRules } from "./rules.js";

/** Where the score counts moves, a line's worth is minus its moves, less this for each tile left. */
export const WORTH_OF_A_TILE = 1_048_576;

/** From its upper or left cell. */
export interface SwapMove extends AnyMove {
  to: Cell;
  /** How many times tiles vanish. */
  rounds: number;
}

export interface SwapRating extends Rating {
  /** Waiting ones too, but no walls. */
  tilesLeft: number;
}

/** The tiles that vanish, and the board once the rest have fallen. */
export interface SwapStep {
  cells: Cell[];
  shifts: Shift[];
  after: Board<Color>;
}

export type Rules = GameRules & { fields: SwapRules };

export function rulesOf(fields: SwapRules): Rules {
  const tilesOn = ({ columns }: Board<Color>): number =>
    columns.reduce((sum, cells) => sum + cells.filter((cell) => cell !== undefined && cell !== fields.wall).length, 0);
  const goal = {
    rate: (score: number, board: Board<Color>): SwapRating => ({ score, tilesLeft: tilesOn(board) }),
    worthOf: ({ score, tilesLeft }: SwapRating) =>
      fields.goal === "score" ? score : 0 - score - tilesLeft * WORTH_OF_A_TILE,
  };
  return {
    fields,
    goal,
    mayStop: true,
    isWon: fields.goal === "clear" ? ({ board }) => tilesOn(board) === 0 : undefined,
  };
}

export class SwapPosition extends GamePosition<Rules, SwapMove> {
  moves(): SwapMove[] {
    return visibleCells(this.board)
      .flatMap(({ row, col }) => [
        this.moveAt({ row, col, to: { row, col: col + 1 } }),
        this.moveAt({ row, col, to: { row: row + 1, col } }),
      ])
      .filter((move) => move !== undefined);
  }

  moveAt(choice: Choice): SwapMove | undefined {
    if (this.turnsLeft === 0 || this.faultOf(choice)) return undefined;
    const { goal, chain } = this.rules.fields;
    const [first, to] = [choice, choice.to as Cell].sort((a, b) => a.row - b.row || a.col - b.col);
    const [, ...rounds] = this.stepsOf(first, to);
    const points = rounds.reduce((sum, { cells }, round) => sum + cells.length * (chain ? round + 1 : 1), 0);
    const score = goal === "score" ? points : 1;
    return { row: first.row, col: first.col, to: { row: to.row, col: to.col }, score, rounds: rounds.length };
  }

  /** Blank if the move is legal. */
  faultOf({ row, col, to }: Choice): string {
    const { board } = this;
    const { swaps, wall } = this.rules.fields;
    if (!to) return "needs a second cell to swap with";
    if (Math.abs(row - to.row) + Math.abs(col - to.col) !== 1) return "does not share an edge with the other cell";
    if (
      Math.min(row, col, to.row, to.col) < 0 ||
      Math.max(row, to.row) >= board.visibleRows ||
      Math.max(col, to.col) >= board.columns.length
    )
      return "is swapped with a cell outside the board";
    const [one, other] = [tileAt(board, row, col), tileAt(board, to.row, to.col)];
    if (one === other) return "is the same as the other cell";
    if (wall !== undefined && (one === wall || other === wall)) return "or the other cell is a wall";
    if (swaps === "sideways") return row === to.row ? "" : "can be swapped only across";
    if (one === undefined || other === undefined) return "or the other cell is empty";
    const swapped = exchanged(board, { row, col }, to);
    return isInLine(swapped, { row, col }, wall) || isInLine(swapped, to, wall) ? "" : "makes no match by this swap";
  }

  play(move: SwapMove): this {
    const { after } = this.stepsOf(move, move.to).at(-1) as SwapStep;
    return new SwapPosition(this.rules, after, this.turnsLeft - 1, this.score + move.score) as this;
  }

  /** The fall that follows the swap, in which nothing vanishes, and then each round. */
  stepsOf(first: Cell, second: Cell): SwapStep[] {
    const { wall } = this.rules.fields;
    const steps = [settle(exchanged(this.board, first, second), [], wall)];
    for (;;) {
      const { after } = steps[steps.length - 1];
      const cells = matchesOn(after, wall);
      if (cells.length === 0) return steps;
      steps.push(settle(after, cells, wall));
    }
  }
}

/** The cells vanish, and every tile falls as far as the next tile or wall. */
export function settle(board: Board<Color>, cells: Cell[], wall: Color | undefined): SwapStep {
  const top = board.visibleRows - 1;
  const shifts: Shift[] = [];
  const columns = board.columns.map((before, col) => {
    const gone = cells.filter((cell) => cell.col === col).map(({ row }) => top - row);
    if (gone.length === 0 && !before.includes(undefined as never)) return before;
    const after: Color[] = [];
    for (const [tier, cell] of before.entries()) {
      if (cell === undefined || gone.includes(tier)) continue;
      while (cell === wall && after.length < tier) after.push(undefined as never);
      if (after.length !== tier && after.length <= top)
        shifts.push({ from: { row: top - tier, col }, to: { row: top - after.length, col } });
      after.push(cell);
    }
    return after;
  });
  return { cells, shifts, after: { ...board, columns } };
}

/** In reading order. */
export function matchesOn(board: Board<Color>, wall: Color | undefined): Cell[] {
  return visibleCells(board).filter((cell) => isInLine(board, cell, wall));
}

function isInLine(board: Board<Color>, { row, col }: Cell, wall: Color | undefined): boolean {
  const tile = tileAt(board, row, col);
  const run = (down: number, right: number): number =>
    tileAt(board, row + down, col + right) !== tile
      ? 0
      : tileAt(board, row + 2 * down, col + 2 * right) !== tile
        ? 1
        : 2;
  return tile !== undefined && tile !== wall && Math.max(run(0, -1) + run(0, 1), run(-1, 0) + run(1, 0)) >= 2;
}

function exchanged(board: Board<Color>, first: Cell, second: Cell): Board<Color> {
  const columns = board.columns.map((cells, col) =>
    col === first.col || col === second.col ? [...cells] : (cells as Color[]),
  );
  columns[first.col][board.visibleRows - 1 - first.row] = tileAt(board, second.row, second.col) as Color;
  columns[second.col][board.visibleRows - 1 - second.row] = tileAt(board, first.row, first.col) as Color;
  return { ...board, columns };
}

function visibleCells({ visibleRows, columns }: Board<Color>): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < visibleRows; row++) for (let col = 0; col < columns.length; col++) cells.push({ row, col });
  return cells;
}
