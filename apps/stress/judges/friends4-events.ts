// What can happen in a round. A mistake usually needs one or two of these to show, and random boards seldom have them.

import { solveFriends4 } from "../../../src/cascade/friends4/solve.js";
import { type Board, boardOf } from "../../../src/core/columns.js";
import type { Cell } from "../../../src/core/types.js";

/** A tile, and the cell where it began. */
export interface Tile extends Cell {
  letter: string;
}

/** Columns run from the bottom up, so a tile's index is its level. */
export interface Round {
  before: Board<Tile>["columns"];
  after: Board<Tile>["columns"];
  /** For each column, the levels of the tiles that vanish, lowest first. */
  vanished: number[][];
  previous?: Round;
}

/** Whether it happens in a column. */
export type RoundEvent = (round: Round, col: number) => boolean;

export function replay(board: string[]): Round[] {
  const rounds: Round[] = [];
  const bottom = board.length - 1;
  for (const cells of solveFriends4(board, { trace: true }).steps) {
    const previous = rounds.at(-1);
    const before = previous?.after ?? columnsOf(board);
    const vanished = before.map((): number[] => []);
    for (const { row, col } of cells) vanished[col].unshift(bottom - row);
    const after = before.map((tiles, col) => tiles.filter((_, level) => !vanished[col].includes(level)));
    rounds.push({ before, after, vanished, previous });
  }
  return rounds;
}

function columnsOf(board: string[]): Round["before"] {
  const tiles = board.map((word, row) => word.split("").map((letter, col): Tile => ({ row, col, letter })));
  return boardOf(tiles, board.length).columns;
}

const gapsIn = (levels: number[]): number =>
  levels.filter((level, index) => index === 0 || levels[index - 1] < level - 1).length;
const losesTop: RoundEvent = ({ before, vanished }, col) => vanished[col].at(-1) === before[col].length - 1;
const hasFall: RoundEvent = ({ after, vanished }, col) => vanished[col][0] < after[col].length;

export const EVENTS: Record<string, RoundEvent> = {
  columnEmpties: ({ after, vanished }, col) => vanished[col].length > 0 && after[col].length === 0,
  twoGaps: (round, col) => gapsIn(round.vanished[col]) > 1 && !losesTop(round, col),
  threeGaps: ({ vanished }, col) => gapsIn(vanished[col]) > 2,
  twoGapsLater: ({ vanished, previous }, col) => previous !== undefined && gapsIn(vanished[col]) > 1,
  oddGap: (round, col) => round.vanished[col].length % 2 === 1 && hasFall(round, col),
  squareInAStillColumn: ({ vanished, previous }, col) =>
    vanished[col].length > 0 && previous?.vanished[col].length === 0,
  squareInTheSamePlace: ({ before, vanished, previous }, col) =>
    vanished[col].some(
      (level) =>
        previous?.vanished[col].includes(level) && previous.before[col][level].letter === before[col][level].letter,
    ),
  twoColorsSideBySide: ({ before, vanished }, col) =>
    vanished[col].some(
      (level) => vanished[col + 1]?.includes(level) && before[col][level].letter !== before[col + 1][level].letter,
    ),
  tilesLandBesideAGap: (round, col) => !hasFall(round, col) && cornersAround(round, col).length > 0,
};

export function happens(event: RoundEvent, rounds: readonly Round[]): boolean {
  return rounds.some((round) => round.before.some((_, col) => event(round, col)));
}

/**
 * The three tiles around a column's lowest newly empty cell, on each side where tiles have landed. Give them the letter
 * that stood there, and a solution that leaves it behind sees a square.
 */
export function cornersAround({ before, after, vanished }: Round, col: number): { tiles: Tile[]; letter: string }[] {
  const level = after[col].length;
  if (level === 0 || vanished[col].length === 0) return [];
  return [col - 1, col + 1]
    .filter((side) => vanished[side]?.[0] < level && level < after[side].length)
    .map((side) => ({
      tiles: [after[col][level - 1], after[side][level - 1], after[side][level]],
      letter: before[col][level].letter,
    }));
}
