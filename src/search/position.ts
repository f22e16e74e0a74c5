// A game in which a player taps groups, on the reference rules.

import { type Board, closeColumns, groupAt, groupsOf, tileAt, withoutCells } from "../core/columns.js";
import type { Cell, Choice, Color, GroupMove } from "../core/types.js";
import { count } from "../core/wording.js";
import { GamePosition, type GameRules } from "./game.js";

/** All that sets one such game apart from another. */
export interface TapRules extends GameRules {
  closesColumns: boolean;
  /** The move that takes a group, with its score. Undefined if the group may not be taken, or has no cell. */
  moveOf(cells: Cell[], board: Board<Color>): GroupMove | undefined;
  /** The rules for the rest of the game, where a move on this board changes them, as by meeting part of the goal. */
  after?(move: GroupMove, board: Board<Color>): TapRules;
  /** The colour that is never a group. */
  stone?: Color;
}

export class Position<Rules extends TapRules = TapRules> extends GamePosition<Rules, GroupMove> {
  constructor(rules: Rules, board: Board<Color>, turnsLeft: number, score = 0) {
    super(rules, rules.closesColumns ? closeColumns(board) : board, turnsLeft, score);
  }

  moves(): GroupMove[] {
    if (this.turnsLeft === 0 || this.rules.isFinished) return [];
    return groupsOf(this.board)
      .map((cells) => this.rules.moveOf(cells, this.board))
      .filter((move) => move !== undefined);
  }

  /** Any cell of a group names it. */
  moveAt(cell: Choice): GroupMove | undefined {
    const { rules, board, turnsLeft } = this;
    return turnsLeft === 0 || rules.isFinished || cell.to ? undefined : rules.moveOf(groupAt(board, cell), board);
  }

  faultOf(cell: Choice): string {
    const { length } = groupAt(this.board, cell);
    if (cell.to) return "is tapped, not swapped";
    if (length === 0) return "is an empty cell";
    if (tileAt(this.board, cell.row, cell.col) === this.rules.stone)
      return "is a stone, which breaks only beside a move";
    return `is in a group of ${count(length, "tile")}, which is too few`;
  }

  play(move: GroupMove): this {
    const rules = this.rules.after?.(move, this.board) ?? this.rules;
    const board = withoutCells(this.board, cellsRemovedBy(move));
    return new Position(rules, board, this.turnsLeft - 1, this.score + move.score) as this;
  }

  /** The worth of a line that ends with this move. */
  worthAfter(move: GroupMove): number {
    return this.rules.endScoreOf ? this.play(move).worth : this.score + move.score;
  }
}

export function cellsRemovedBy({ cells, broken }: Pick<GroupMove, "cells" | "broken">): Cell[] {
  return broken ? [...cells, ...broken] : cells;
}
