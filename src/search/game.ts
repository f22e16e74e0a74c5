// A game with moves, as the shared search sees it. The moves themselves are each game's own.

import { checkCell } from "../core/arguments.js";
import { type Board, toPuzzle } from "../core/columns.js";
import { TilefallError } from "../core/errors.js";
import type { AnyMove, Choice, Color } from "../core/types.js";
import type { Rating, Summary } from "./options.js";

/** What a player is after. Shared code compares lines only through this. */
export interface Goal<Rated extends Rating = Rating> {
  /** Describes a game that ends with this score, on this board. */
  rate(score: number, board: Board<Color>): Rated;
  /** The *worth* of such a game: one number to compare lines by. Higher is better. */
  worthOf(rating: Rated): number;
}

export const MOST_POINTS: Goal = { rate: (score) => ({ score }), worthOf: ({ score }) => score };

export interface GameRules {
  goal: Goal;
  /** Whether the goal is met, which ends the game. */
  isFinished?: boolean;
  /** Whether a line may stop while there is still a move. */
  mayStop?: boolean;
  /** The bonus, or minus the penalty, of a game that ends on this board. Left out where the last board never counts. */
  endScoreOf?(board: Board<Color>): number;
  /** A board as plain data, where that is more than its rows. */
  puzzleOf?(board: Board<Color>): object;
  /** Left out of a game that has no winning. */
  isWon?(position: GamePosition): boolean;
}

/** A game in progress. It never changes. */
export abstract class GamePosition<Rules extends GameRules = GameRules, Move extends AnyMove = AnyMove> {
  readonly rules: Rules;
  readonly board: Board<Color>;
  /** Infinite where there is no limit. */
  readonly turnsLeft: number;
  /** The total of the moves so far. */
  readonly score: number;

  constructor(rules: Rules, board: Board<Color>, turnsLeft: number, score = 0) {
    this.rules = rules;
    this.board = board;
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
  abstract moves(): Move[];

  /** The move that a choice names, if it is legal. */
  abstract moveAt(choice: Choice): Move | undefined;

  /** Why it is not, as in "is an empty cell", where the game is not over and the first cell is on the board. */
  abstract faultOf(choice: Choice): string;

  abstract play(move: Move): this;
}

export type MoveOf<At extends GamePosition> = ReturnType<At["moves"]>[number];

/** Only what names a move. */
export function choiceOf({ row, col, to }: Choice): Choice {
  return to ? { row, col, to } : { row, col };
}

/** As the command writes it: "3,2", or "3,2-3,3" for a swap. */
export function nameOf({ row, col, to }: Choice): string {
  return `${row},${col}${to ? `-${nameOf(to)}` : ""}`;
}

/** Some moves, and the position that they lead to. */
export interface Played<At extends GamePosition = GamePosition> {
  moves: MoveOf<At>[];
  end: At;
}

/** A full line, as a result tells it. */
export function summaryOf<At extends GamePosition>({ moves, end }: Played<At>): Summary<MoveOf<At>> {
  const { score, ...rest } = end.rating;
  const { endScoreOf, isWon } = end.rules;
  return { score, moves, ...(endScoreOf && { endScore: end.endScore }), ...rest, ...(isWon && { won: isWon(end) }) };
}

/** The move that a choice names, or an error that says why there is none. */
export function legalMove<At extends GamePosition>(position: At, given: Choice): MoveOf<At> {
  const choice = checkCell("move", given);
  const move = position.moveAt(choice);
  if (move) return move;
  throw new TilefallError("illegal-move", `row ${choice.row}, column ${choice.col} ${whyNoMove(position, choice)}`);
}

/** Plays a user's moves, and names the first that is illegal. `source` says whose they are. */
export function playCells<At extends GamePosition>(start: At, cells: readonly Choice[], source = ""): Played<At> {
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

function whyNoMove(position: GamePosition, choice: Choice): string {
  const [{ rules, board, turnsLeft }, { row, col }] = [position, choice];
  if (turnsLeft === 0) return "cannot be played: no turn is left";
  if (rules.isFinished) return "cannot be played: the game is won";
  const [height, width] = [board.visibleRows, board.columns.length];
  if (row < 0 || row >= height || col < 0 || col >= width) {
    return `is outside the board, which has rows 0 to ${height - 1} and columns 0 to ${width - 1}`;
  }
  return position.faultOf(choice);
}
