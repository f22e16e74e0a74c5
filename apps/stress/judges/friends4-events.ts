// What can happen in a round. A mistake usually needs one or two of these to show, and random boards seldom have them.

import { solveFriends4 } from "../../../src/cascade/friends4/solve.js";
import { type Board, boardOf } from "../../../src/core/columns.js";
import type { Cell } from "../../../src/core/types.js";

/** A tile, and the cell where it began. */
export interface Tile extends Cell {
  letter: string;
}

/** Columns run from the bottom up, so a tile's index is its tier. */
export interface TracedRound {
  before: Board<Tile>["columns"];
  after: Board<Tile>["columns"];
  /** For each column, the tiers of the tiles that vanish, lowest first. */
  vanished: number[][];
  previous?: TracedRound;
}

/** Whether it happens in a column. */
export type RoundEvent = (round: TracedRound, col: number) => boolean;

export function replay(board: string[]): TracedRound[] {
  const rounds: TracedRound[] = [];
  const bottom = board.length - 1;
  for (const cells of solveFriends4(board, { trace: true }).steps) {
    const previous = rounds.at(-1);
    const before = previous?.after ?? columnsOf(board);
    const vanished = before.map((): number[] => []);
    for (const { row, col } of cells) vanished[col].unshift(bottom - row);
    const after = before.map((tiles, col) => tiles.filter((_, tier) => !vanished[col].includes(tier)));
    rounds.push({ before, after, vanished, previous });
  }
  return rounds;
}

function columnsOf(board: string[]): TracedRound["before"] {
  const tiles = board.map((word, row) => word.split("").map((letter, col): Tile => ({ row, col, letter })));
  return boardOf(tiles, board.length).columns;
}

const gapsIn = (tiers: number[]): number =>
  tiers.filter((tier, index) => index === 0 || tiers[index - 1] < tier - 1).length;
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
      (tier) =>
        previous?.vanished[col].includes(tier) && previous.before[col][tier].letter === before[col][tier].letter,
    ),
  twoColorsSideBySide: ({ before, vanished }, col) =>
    vanished[col].some(
      (tier) => vanished[col + 1]?.includes(tier) && before[col][tier].letter !== before[col + 1][tier].letter,
    ),
  tilesLandBesideAGap: (round, col) => !hasFall(round, col) && cornersAround(round, col).length > 0,
};

export function happens(event: RoundEvent, rounds: readonly TracedRound[]): boolean {
  return rounds.some((round) => round.before.some((_, col) => event(round, col)));
}

/**
 * The three tiles around a column's lowest newly empty cell, on each side where tiles have landed. Give them the letter
 * that stood there, and a solution that leaves it behind sees a square.
 */
export function cornersAround(
  { before, after, vanished }: TracedRound,
  col: number,
): { tiles: Tile[]; letter: string }[] {
  const tier = after[col].length;
  if (tier === 0 || vanished[col].length === 0) return [];
  return [col - 1, col + 1]
    .filter((side) => vanished[side]?.[0] < tier && tier < after[side].length)
    .map((side) => ({
      tiles: [after[col][tier - 1], after[side][tier - 1], after[side][tier]],
      letter: before[col][tier].letter,
    }));
}
