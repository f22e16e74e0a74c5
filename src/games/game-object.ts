import { toPuzzle } from "../core/columns.js";
import type { Cell, GroupMove } from "../core/types.js";
import { legalMove, type Position } from "../search/position.js";

/** A game in progress. It never changes, so undo is keeping the earlier object. */
export interface GameObject<Puzzle, Move> {
  /** The position as plain, frozen data, with `null` for empty cells. */
  readonly puzzle: Puzzle;
  /** The total of the moves alone, so that adding a solve of `puzzle` gives the whole. */
  readonly score: number;
  /** In reading order; none once the game is over. */
  moves(): Move[];
  /** Any cell of a group plays it. */
  play(cell: Cell): this;
}

/** The object that the library gives for a position. `Shown` is the game's own type for it. */
export function gameObjectAt<Shown>(position: Position): Shown {
  const { rules, board, score, turnsLeft } = position;
  let puzzle: object | undefined;
  const game: object = {
    get puzzle(): object {
      puzzle ??= freezePuzzle(toPuzzle(board));
      return puzzle;
    },
    turnsLeft: Number.isFinite(turnsLeft) ? turnsLeft : undefined,
    ...rules.goal.rate(score, board),
    ...(rules.isWon && { won: rules.isWon(board) }),
    moves: (): GroupMove[] => position.moves(),
    play: (cell: Cell): Shown => gameObjectAt(position.play(legalMove(position, cell))),
  };
  if (rules.endScoreOf)
    Object.defineProperty(game, "endScore", { enumerable: true, get: () => (position.isOver ? position.endScore : 0) });
  return Object.freeze(game) as Shown;
}

function freezePuzzle(puzzle: { rows: unknown[][] }): object {
  for (const row of puzzle.rows) Object.freeze(row);
  Object.freeze(puzzle.rows);
  return Object.freeze(puzzle);
}
