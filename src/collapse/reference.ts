// The rules of the collapse games, plainly.

import { type Board, countTiles, tileAt, toPuzzle } from "../core/columns.js";
import type { Cell, Color, GroupMove } from "../core/types.js";
import type { GamePosition, Goal } from "../search/game.js";
import type { Rating } from "../search/options.js";
import { cellsRemovedBy, type Position, type TapRules } from "../search/position.js";
import { type Refill, refillAbove } from "./refill.js";
import { type Rules, valueFor, wantedOf } from "./rules.js";

/** Where the score counts moves, a line's worth is minus its moves, less this for each tile too many. No game is so long. */
export const WORTH_OF_A_TILE = 1_048_576;

export interface CollapseRating extends Rating {
  /** Waiting ones too, but not those of a refill. */
  tilesLeft: number;
  /** With the goal "collect": the tiles that are still wanted, in all. */
  missing?: number;
}

interface CollapseTapRules extends TapRules {
  /** The data that they are made from. Its `collect` is what is still wanted, and `supply` is the refill above the waiting rows. */
  fields: Rules & { supply?: Refill };
  isWon(position: GamePosition): boolean;
}

type Wanted = NonNullable<Rules["collect"]>;

export type CollapsePosition = Position<CollapseTapRules>;

export function countMissing({ collect = {} }: Rules): number {
  return Object.values(collect).reduce((sum, tiles) => sum + tiles, 0);
}

/** The tiles that keep a line from winning, where the score counts moves. */
export function unmet({ tilesLeft, missing = tilesLeft }: CollapseRating): number {
  return missing;
}

export function goalOf(rules: CollapseTapRules["fields"]): Goal<CollapseRating> {
  return {
    rate: (score, board) => ({
      score,
      tilesLeft: rules.supply ? board.visibleRows * board.columns.length : countTiles(board),
      ...(rules.collect && { missing: countMissing(rules) }),
    }),
    worthOf: (rating) => (rules.goal === "score" ? rating.score : 0 - rating.score - unmet(rating) * WORTH_OF_A_TILE),
  };
}

export function tapRulesOf(fields: CollapseTapRules["fields"]): CollapseTapRules {
  const { minGroup, points, clearBonus, leftPenalty, penaltyBy, stone, collect, supply } = fields;
  return {
    fields,
    stone,
    goal: goalOf(fields),
    isWon,
    puzzleOf:
      supply && ((board) => ({ ...toPuzzle({ ...board, waitingRows: 0 }), refill: refillAbove(board, supply) })),
    isFinished: collect && countMissing(fields) === 0,
    closesColumns: fields.columns === "close",
    moveOf(cells, board) {
      if (cells.length < minGroup || tileAt(board, cells[0].row, cells[0].col) === stone) return undefined;
      const move = { row: cells[0].row, col: cells[0].col, cells, score: valueFor(points, cells.length) };
      return stone === undefined ? move : { ...move, broken: cellsBeside(board, cells, stone) };
    },
    after: collect && ((move, board) => tapRulesOf({ ...fields, collect: stillWanted(collect, move, board) })),
    endScoreOf(board) {
      if (countTiles(board) === 0) return clearBonus;
      const counts = penaltyBy === "total" ? [countTiles(board)] : [...countColors(board).values()];
      return counts.reduce((sum, tiles) => sum - valueFor(leftPenalty, tiles), 0);
    },
  };
}

/** Until the game is over, a target counts as reached only if no penalty can take it away again. */
function isWon(position: GamePosition): boolean {
  const { fields, isFinished } = position.rules as CollapseTapRules;
  const { target, leftPenalty } = fields;
  if (target === undefined) return isFinished ?? countTiles(position.board) === 0;
  if (position.isOver) return position.rating.score >= target;
  return position.score >= target && typeof leftPenalty !== "string" && !leftPenalty.some(Boolean);
}

/** The visible tiles of a colour that share an edge with one of these cells, in reading order. */
function cellsBeside(board: Board<Color>, cells: readonly Cell[], color: Color): Cell[] {
  return cells
    .flatMap(({ row, col }) => [
      { row: row - 1, col },
      { row, col: col - 1 },
      { row, col: col + 1 },
      { row: row + 1, col },
    ])
    .filter(({ row, col }) => tileAt(board, row, col) === color)
    .sort((a, b) => a.row - b.row || a.col - b.col)
    .filter(({ row, col }, index, all) => row !== all[index - 1]?.row || col !== all[index - 1].col);
}

function stillWanted(collect: Wanted, move: GroupMove, board: Board<Color>): Wanted {
  const wanted = { ...collect };
  for (const { row, col } of cellsRemovedBy(move)) {
    const color = tileAt(board, row, col) as Color;
    if (wantedOf({ collect: wanted }, color) > 0) wanted[color]--;
  }
  return wanted;
}

/** How many tiles each colour has, waiting ones too. */
export function countColors({ columns }: Board<Color>): Map<Color, number> {
  const counts = new Map<Color, number>();
  for (const tiles of columns) for (const color of tiles) counts.set(color, (counts.get(color) ?? 0) + 1);
  return counts;
}
