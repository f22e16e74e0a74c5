// A game in which a player taps groups, on the reference rules.

import { checkCell } from "../core/arguments.js";
import { type Board, closeColumns, groupAt, groupsOf, tileAt, toPuzzle, withoutCells } from "../core/columns.js";
import { TilefallError } from "../core/errors.js";
import type { Cell, Color, GroupMove } from "../core/types.js";
import { count } from "../core/wording.js";
import type { Rating, Summary } from "./options.js";

/** What a player is after. Shared code compares lines only through this. */
export interface Goal<Rated extends Rating = Rating> {
  /** Describes a game that ends with this score, on this board. */
  rate(score: number, board: Board<Color>): Rated;
  /** The *worth* of such a game: one number to compare lines by. Higher is better. */
  worthOf(rating: Rated): number;
}

export const MOST_POINTS: Goal = { rate: (score) => ({ score }), worthOf: ({ score }) => score };

/** All that sets one such game apart from another. */
export interface TapRules {
  goal: Goal;
  closesColumns: boolean;
  /** The move that takes a group, with its score. Undefined if the group may not be taken, or has no cell. */
  moveOf(cells: Cell[], board: Board<Color>): GroupMove | undefined;
  /** The rules for the rest of the game, where a move on this board changes them, as by meeting part of the goal. */
  after?(move: GroupMove, board: Board<Color>): TapRules;
  /** Whether the goal is met, which ends the game. */
  isFinished?: boolean;
  /** The colour that is never a group. */
  stone?: Color;
  /** The bonus, or minus the penalty, of a game that ends on this board. Left out where the last board never counts. */
  endScoreOf?(board: Board<Color>): number;
  /** A board as plain data, where that is more than its rows. */
  puzzleOf?(board: Board<Color>): object;
  /** Left out of a game that has no winning. */
  isWon?(position: Position): boolean;
}

/** A game in progress. It never changes. */
export class Position<Rules extends TapRules = TapRules> {
  readonly rules: Rules;
  readonly board: Board<Color>;
  /** Infinite where there is no limit. */
  readonly turnsLeft: number;
  /** The total of the moves so far. */
  readonly score: number;

  constructor(rules: Rules, board: Board<Color>, turnsLeft: number, score = 0) {
    this.rules = rules;
    this.board = rules.closesColumns ? closeColumns(board) : board;
    this.turnsLeft = turnsLeft;
    this.score = score;
  }

  get isOver(): boolean {
    return this.moves().length === 0;
  }

  get puzzle(): object {
    return (this.rules.puzzleOf ?? toPuzzle)(this.board);
  }

  /** These three are of a game that ends here. */
  get endScore(): number {
    return this.rules.endScoreOf?.(this.board) ?? 0;
  }

  get rating(): Rating {
    return this.rules.goal.rate(this.score + this.endScore, this.board);
  }

  get worth(): number {
    return this.rules.goal.worthOf(this.rating);
  }

  /** In reading order; none once the game is over. */
  moves(): GroupMove[] {
    if (this.turnsLeft === 0 || this.rules.isFinished) return [];
    return groupsOf(this.board)
      .map((cells) => this.rules.moveOf(cells, this.board))
      .filter((move) => move !== undefined);
  }

  /** The move that takes a cell, if there is one. */
  moveAt(cell: Cell): GroupMove | undefined {
    const { rules, board, turnsLeft } = this;
    return turnsLeft === 0 || rules.isFinished ? undefined : rules.moveOf(groupAt(board, cell), board);
  }

  play(move: GroupMove): Position<Rules> {
    const rules = (this.rules.after?.(move, this.board) ?? this.rules) as Rules;
    return new Position(
      rules,
      withoutCells(this.board, cellsRemovedBy(move)),
      this.turnsLeft - 1,
      this.score + move.score,
    );
  }

  /** The worth of a line that ends with this move. */
  worthAfter(move: GroupMove): number {
    return this.rules.endScoreOf ? this.play(move).worth : this.score + move.score;
  }
}

/** Only what names a move. */
export function cellOf({ row, col }: Cell): Cell {
  return { row, col };
}

export function cellsRemovedBy({ cells, broken }: Pick<GroupMove, "cells" | "broken">): Cell[] {
  return broken ? [...cells, ...broken] : cells;
}

/** Some moves, and the position that they lead to. */
export interface Played {
  moves: GroupMove[];
  end: Position;
}

/** A full line, as a result tells it. */
export function summaryOf({ moves, end }: Played): Summary {
  const { score, ...rest } = end.rating;
  const { endScoreOf, isWon } = end.rules;
  return endScoreOf ? { score, moves, endScore: end.endScore, ...rest, won: isWon?.(end) } : { score, moves };
}

/** The move at a cell, or an error that says why there is none. */
export function legalMove(position: Position, cell: Cell): GroupMove {
  const move = position.moveAt(checkCell("move", cell));
  if (move) return move;
  throw new TilefallError("illegal-move", `row ${cell.row}, column ${cell.col} ${whyNoMove(position, cell)}`);
}

/** Plays a user's moves, and names the first that is illegal. `source` says whose they are. */
export function playCells(start: Position, cells: readonly Cell[], source = ""): Played {
  let end = start;
  const moves = cells.map((cell, turn) => {
    try {
      const move = legalMove(end, cell);
      end = end.play(move);
      return move;
    } catch (error) {
      const { code, message } = error as TilefallError;
      throw new TilefallError(code, `${source}move ${turn + 1} is illegal: ${message}`);
    }
  });
  return { moves, end };
}

function whyNoMove({ rules, board, turnsLeft }: Position, { row, col }: Cell): string {
  if (turnsLeft === 0) return "cannot be played: no turn is left";
  if (rules.isFinished) return "cannot be played: the game is won";
  const [height, width] = [board.visibleRows, board.columns.length];
  if (row < 0 || row >= height || col < 0 || col >= width) {
    return `is outside the board, which has rows 0 to ${height - 1} and columns 0 to ${width - 1}`;
  }
  const { length } = groupAt(board, { row, col });
  if (length > 0 && tileAt(board, row, col) === rules.stone) return "is a stone, which breaks only beside a move";
  return length === 0 ? "is an empty cell" : `is in a group of ${count(length, "tile")}, which is too few`;
}
