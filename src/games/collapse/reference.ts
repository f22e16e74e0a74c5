// The rules of the collapse games, plainly.

import { type Board, boardOf, countTiles, groupAt, groupsOf, withoutCells } from "../../core/columns.js";
import type { Cell, Color, GroupMove, Rows } from "../../core/types.js";
import type { Position } from "../../search/position.js";
import { type Rules, valueFor } from "./rules.js";

/** With the goal "clear", a line's worth is minus its moves, less this for each tile left. No game has so many moves. */
export const WORTH_OF_A_TILE = 1_048_576;

export class CollapsePosition implements Position {
  readonly rules: Rules;
  readonly board: Board<Color>;
  readonly turnsLeft: number;
  readonly score: number;

  constructor(rules: Rules, board: Board<Color>, turnsLeft: number, score: number) {
    this.rules = rules;
    this.board = rules.columns === "close" ? closeColumns(board) : board;
    this.turnsLeft = turnsLeft;
    this.score = score;
  }

  get tilesLeft(): number {
    return countTiles(this.board);
  }

  /** The bonus or the penalty of a game that ends here. */
  get endScore(): number {
    if (this.tilesLeft === 0) return this.rules.clearBonus;
    const counts = [...countColors(this.board).values()];
    return counts.reduce((score, tiles) => score - valueFor(this.rules.leftPenalty, tiles), 0);
  }

  get worth(): number {
    return this.rules.goal === "clear" ? 0 - this.score - this.tilesLeft * WORTH_OF_A_TILE : this.score + this.endScore;
  }

  moves(): GroupMove[] {
    return this.turnsLeft === 0 ? [] : groupsOf(this.board).flatMap((cells) => this.moveOf(cells) ?? []);
  }

  moveAt(cell: Cell): GroupMove | undefined {
    return this.turnsLeft === 0 ? undefined : this.moveOf(groupAt(this.board, cell));
  }

  play({ cells, score }: GroupMove): this {
    const board = withoutCells(this.board, cells);
    return new CollapsePosition(this.rules, board, this.turnsLeft - 1, this.score + score) as this;
  }

  worthAfter(move: GroupMove): number {
    return this.play(move).worth;
  }

  private moveOf(cells: Cell[]): GroupMove | undefined {
    if (cells.length < this.rules.minGroup) return undefined;
    return { row: cells[0].row, col: cells[0].col, cells, score: valueFor(this.rules.points, cells.length) };
  }
}

export function startPosition(
  { visibleRows, rows }: { visibleRows: number; rows: Rows },
  rules: Rules,
  turns: number = Number.POSITIVE_INFINITY,
): CollapsePosition {
  return new CollapsePosition(rules, boardOf(rows, visibleRows), turns, 0);
}

/** How many tiles each colour has, waiting ones too. */
export function countColors({ columns }: Board<Color>): Map<Color, number> {
  const counts = new Map<Color, number>();
  for (const tiles of columns) for (const color of tiles) counts.set(color, (counts.get(color) ?? 0) + 1);
  return counts;
}

/** The board keeps its width: the empty columns go to the right. */
function closeColumns({ columns, visibleRows }: Board<Color>): Board<Color> {
  const [filled, empty] = [columns.filter(({ length }) => length > 0), columns.filter(({ length }) => length === 0)];
  return { columns: [...filled, ...empty], visibleRows };
}
