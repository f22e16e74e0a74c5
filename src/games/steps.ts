// The one account of a game's moves, which `--explain`, `replay` and the element all draw from. It runs on the
// reference rules.

import { type Board, type Box, countTiles } from "../core/columns.js";
import type { Cell, Color, Removal } from "../core/types.js";
import { sumOf } from "../core/wording.js";
import type { Rating } from "../search/types.js";
import type { Types } from "./types.js";

export interface View<Of extends Types = Types> {
  /** Such as "Move". */
  stepName: string;
  /** What a proven score is called. */
  answerName: string;
  /** What a drawing's marks mean. */
  legend: string;
  /** What a player is told before the first move. */
  prompt?: string;
  /** Throws if the puzzle is too large to be shown step by step. */
  checkSize?(puzzle: Of["puzzle"]): void;
  /** Both are checked. */
  begin(puzzle: Of["puzzle"], options: Of["options"]): Stage<Of>;
}

/** A position. It never changes. */
export interface Stage<Of extends Types = Types> {
  board: Board<Color>;
  /** How many rows the puzzle has above the visible ones. */
  waitingRows: number;
  score: number;
  /** Undefined where there is no limit. */
  turnsLeft?: number;
  /** Whether the goal is to leave the fewest tiles. The score then counts moves, and lower is better. */
  isToClear?: boolean;
  /** Whether a player can still move. */
  isOpen(): boolean;
  /** The move that a player makes by choosing a cell. */
  stepAt(cell: Cell): Step | undefined;
  /** The steps of an answer to `question`. */
  stepsOf(result: Of["result"]): Iterable<Step>;
  /** The rest of the game, to be solved. */
  question(): { puzzle: Of["puzzle"]; options: Of["options"] };
  /** What there is to say of a game that ends here. */
  ending?(): Ending;
  /** How far one full line is behind another. */
  gapBetween(best: Rating, other: Rating): Gap;
}

export interface Gap {
  isWorse: boolean;
  /** Both are from 0 up. */
  score: number;
  /** In a game that counts the tiles left. */
  tiles?: number;
  /** Such as "6" or "2 moves". */
  words: string;
}

/** For a game in which the higher score is the better. */
export function pointsGap(best: Rating, other: Rating): Gap {
  const score = Math.max(0, best.score - other.score);
  return { isWorse: score > 0, score, words: String(score) };
}

export interface Loss extends Gap {
  turn: number;
}

/** `ratings` are the best that could be reached before each move of a line, and after the last. */
export function lossesOf(start: Stage, ratings: readonly Rating[]): Loss[] {
  return ratings.slice(1).map((after, turn) => ({ turn, ...start.gapBetween(ratings[turn], after) }));
}

export interface Ending {
  reason: string;
  /** A bonus or a penalty. */
  score: number;
}

/** Of a game that ends at this stage. */
export function finalRating({ score, board, ending }: Stage): Rating {
  return { score: score + (ending?.().score ?? 0), tilesLeft: countTiles(board) };
}

/** A move or a round. */
export interface Step {
  move: Removal;
  /** Where it is part of the score. */
  box?: Box;
  /** Why it scores what it does, in words. */
  reason: string;
  /** The numbers that the reason comes to, if it is a sum. */
  terms?: number[];
  /** The tiles that it moves, among those that end in the visible rows or the `waitingRows` above them. */
  shifts(waitingRows: number): Shift[];
  after(): Stage;
}

/** Waiting rows have numbers below zero. */
export interface Shift {
  from: Cell;
  to: Cell;
}

/** The tiles that fall when some cells of a board vanish. */
export function fallsOn({ columns, visibleRows }: Board<Color>, cells: readonly Cell[], waitingRows: number): Shift[] {
  const gone = new Set(cells.map(({ row, col }) => `${row},${col}`));
  return [...new Set(cells.map(({ col }) => col))].flatMap((col) =>
    Array.from(columns[col].slice(0, 2 * visibleRows + waitingRows), (_, level) => visibleRows - 1 - level)
      .filter((row) => !gone.has(`${row},${col}`))
      .map((row, level) => ({ from: { row, col }, to: { row: visibleRows - 1 - level, col } }))
      .filter(({ from, to }) => from.row !== to.row && to.row >= -waitingRows),
  );
}

/** The steps of a player's moves, which must be legal. */
export function* stepsFrom(start: Stage, cells: readonly Cell[]): Generator<Step> {
  let stage = start;
  for (const cell of cells) {
    const step = stage.stepAt(cell) as Step;
    yield step;
    stage = step.after();
  }
}

/** Such as "6 tiles + a 3 × 2 box = 12", with "6 + 6 = " before the score if `showsTerms`. */
export function describeStep({ reason, terms, move }: Step, showsTerms = false): string {
  return terms ? `${reason} = ${showsTerms ? sumOf(terms) : move.score}` : reason;
}
