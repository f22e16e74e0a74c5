// The rules of a cascade, plainly.

import { type Board, boardOf, groupsOf, rowsOf, tileAt, withoutCells } from "../core/columns.js";
import { TilefallError } from "../core/errors.js";
import type { Cell, Color, Rows } from "../core/types.js";
import type { CascadeRules } from "./rules.js";

/** Plays rounds until no match is left. */
export function* roundsOf(start: Board<Color>, matcher: Matcher): Generator<Round> {
  for (let board = start, cells = matcher(board); cells.length > 0; cells = matcher(board)) {
    board = withoutCells(board, cells);
    yield { cells, after: board };
  }
}

/** The tiles of all matches on a board, in reading order. */
export type Matcher = (board: Board<Color>) => Cell[];

export interface Round {
  /** Those that vanish, in reading order. */
  cells: Cell[];
  after: Board<Color>;
}

/** What an engine finds. */
export interface Cascade {
  /** How many tiles vanished. */
  score: number;
  rounds: number;
  /** The last one. */
  board: (Color | null)[][];
  /** With `trace`: the cells that vanish in each round, in reading order. */
  steps?: Cell[][];
}

type Counts = Pick<Cascade, "score" | "rounds">;

export function cascadeOnReference(rows: Rows, matcher: Matcher, trace: boolean): Cascade {
  const steps: Cell[][] = [];
  let board = boardOf(rows, rows.length);
  let score = 0;
  let rounds = 0;
  for (const { cells, after } of roundsOf(board, matcher)) {
    if (trace) steps.push(cells);
    score += cells.length;
    rounds++;
    board = after;
  }
  return { score, rounds, board: rowsOf(board, rows.length), ...(trace && { steps }) };
}

export function matcherOf(rules: CascadeRules): Matcher {
  if (rules.match === "square") return inSquares;
  return (board) => (rules.match === "group" ? inGroups : inLines)(board, rules.size as number);
}

/** Squares may overlap. */
export function inSquares(board: Board<Color>): Cell[] {
  const isSquare = (top: number, left: number): boolean => {
    const tile = tileAt(board, top, left);
    return (
      tile !== undefined &&
      tile === tileAt(board, top, left + 1) &&
      tile === tileAt(board, top + 1, left) &&
      tile === tileAt(board, top + 1, left + 1)
    );
  };
  return tilesWhere(
    board,
    (row, col) => isSquare(row, col) || isSquare(row, col - 1) || isSquare(row - 1, col) || isSquare(row - 1, col - 1),
  );
}

function inGroups(board: Board<Color>, size: number): Cell[] {
  const cells = groupsOf(board).flatMap((group) => (group.length >= size ? group : []));
  return cells.sort((a, b) => a.row - b.row || a.col - b.col);
}

function inLines(board: Board<Color>, size: number): Cell[] {
  // The like tiles that follow one in a direction, as far as matters.
  const run = (row: number, col: number, down: number, right: number): number => {
    let step = 1;
    while (step < size && tileAt(board, row + step * down, col + step * right) === tileAt(board, row, col)) step++;
    return step - 1;
  };
  return tilesWhere(
    board,
    (row, col) =>
      1 + Math.max(run(row, col, 0, -1) + run(row, col, 0, 1), run(row, col, -1, 0) + run(row, col, 1, 0)) >= size,
  );
}

function tilesWhere(board: Board<Color>, test: (row: number, col: number) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < board.visibleRows; row++) {
    for (let col = 0; col < board.columns.length; col++) {
      if (tileAt(board, row, col) !== undefined && test(row, col)) cells.push({ row, col });
    }
  }
  return cells;
}

export function checkAgreement(found: Counts, expected: Counts): void {
  if (JSON.stringify(found) === JSON.stringify(expected)) return;
  const [ours, theirs] = [found, expected].map(({ score, rounds }) => `${score} tiles in ${rounds} rounds`);
  const detail = ours === theirs ? "the boards differ" : `${ours} against the reference's ${theirs}`;
  throw new TilefallError("disagreement", `the engines disagree: ${detail}`);
}
