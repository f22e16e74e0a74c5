// The object by which a program plays a game, and where its tiles go in each move.

import type { Board } from "../core/columns.js";
import type { Cell, Choice, Removal } from "../core/types.js";
import { type GamePosition, legalMove, type MoveOf } from "./game.js";
import { cellsRemovedBy, type Position, type TapRules } from "./position.js";

/** A game in progress. It never changes, so undo is keeping the earlier object. */
export interface GameObject<Puzzle, Move, Level = Puzzle, Name = Cell> {
  /** The position as plain, frozen data, with `null` for empty cells. */
  readonly puzzle: Puzzle;
  /** The total of the moves alone, so that adding a solve of `puzzle` gives the whole. */
  readonly score: number;
  /** The rest of the game as plain, frozen data: `puzzle`, with its turns and rules less what has been played. */
  readonly level: Level;
  /** The move that led here, with each tile that it moved and that is now visible. Undefined at the start. */
  readonly last: (Move & { shifts: Shift[] }) | undefined;
  /** In reading order; none once the game is over. */
  moves(): Move[];
  /** Any cell of a group plays it, or the two of a swap in either order. */
  play(move: Name): this;
}

export interface TapGameObject<Puzzle, Move, Level = Puzzle> extends GameObject<Puzzle, Move, Level> {
  /** The move that a cell would play, if any. */
  groupAt(cell: Cell): Move | undefined;
}

/** What a game adds to the object. */
export interface View<At extends GamePosition> {
  /** The rules of a level that begins at a position. */
  rulesAt?(position: At): unknown;
  /** What `last` adds to a move. */
  detailsOf(move: MoveOf<At>, before: At): object;
  methodsAt?(position: At): object;
}

export const TAP_VIEW: View<Position> = {
  detailsOf: (move, before) => ({ shifts: shiftsOf({ move, before }, 0) }),
  methodsAt: (position) => ({
    groupAt: (cell?: Cell) =>
      cell && [cell.row, cell.col].every(Number.isInteger) ? position.moveAt(cell) : undefined,
  }),
};

/** Waiting rows have numbers below zero. */
export interface Shift {
  from: Cell;
  to: Cell;
}

/** The object that the library gives for a position. `Shown` is the game's own type for it. */
export function gameObjectAt<Shown, At extends GamePosition>(
  position: At,
  view: View<At>,
  step?: { move: MoveOf<At>; before: At },
): Shown {
  const { rulesAt } = view;
  const { rules, board, score, turnsLeft } = position;
  const turns = Number.isFinite(turnsLeft) ? turnsLeft : undefined;
  let [puzzle, level, last]: (object | undefined)[] = [];
  const game = {
    get puzzle(): object {
      puzzle ??= frozen(position.puzzle);
      return puzzle;
    },
    get level(): object {
      level ??= {
        ...(rulesAt && { rules: frozen(rulesAt(position)) }),
        ...(turns !== undefined && { turns }),
        ...game.puzzle,
      };
      return Object.freeze(level);
    },
    get last(): object | undefined {
      last ??= step && frozen({ ...step.move, ...view.detailsOf(step.move, step.before) });
      return last;
    },
    turnsLeft: turns,
    ...rules.goal.rate(score, board),
    ...(rules.isWon && { won: rules.isWon(position) }),
    moves: (): MoveOf<At>[] => position.moves(),
    ...view.methodsAt?.(position),
    play(cell: Choice): Shown {
      const move = legalMove(position, cell);
      return gameObjectAt(position.play(move), view, { move, before: position });
    },
  };
  if (rules.endScoreOf)
    Object.defineProperty(game, "endScore", { enumerable: true, get: () => (position.isOver ? position.endScore : 0) });
  return Object.freeze(game) as Shown;
}

function frozen<Data>(data: Data): Data {
  if (typeof data === "object" && data !== null) for (const part of Object.values(data)) frozen(part);
  return Object.freeze(data);
}

/** The tiles that fall or slide in a step, among those that end in the visible rows or the `waitingRows` above them. */
export function shiftsOf(
  { move, before }: { move: Removal; before: { board: Board<unknown>; rules?: TapRules } },
  waitingRows: number,
): Shift[] {
  const { columns, visibleRows } = before.board;
  const closesColumns = before.rules?.closesColumns;
  const goneRows = columns.map((): Set<number> => new Set());
  for (const { row, col } of cellsRemovedBy(move)) goneRows[col].add(row);
  let slide = 0;
  return columns.flatMap((tiles, col) => {
    if (closesColumns && goneRows[col].size === tiles.length) slide++;
    if (slide === 0 && goneRows[col].size === 0) return [];
    return Array.from(tiles.slice(0, 2 * visibleRows + waitingRows), (_, tier) => visibleRows - 1 - tier)
      .filter((row) => !goneRows[col].has(row))
      .map((row, tier) => ({ from: { row, col }, to: { row: visibleRows - 1 - tier, col: col - slide } }))
      .filter(({ from, to }) => (slide > 0 || from.row !== to.row) && to.row >= -waitingRows);
  });
}
