// The object by which a program plays a game, and where its tiles go in each move.

import type { Board } from "../core/columns.js";
import type { Cell, GroupMove, Removal } from "../core/types.js";
import { cellsRemovedBy, legalMove, type Position, type TapRules } from "./position.js";

/** A game in progress. It never changes, so undo is keeping the earlier object. */
export interface GameObject<Puzzle, Move, Level = Puzzle> {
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
  /** The move that a cell would play, if any. */
  groupAt(cell: Cell): Move | undefined;
  /** Any cell of a group plays it. */
  play(cell: Cell): this;
}

/** Waiting rows have numbers below zero. */
export interface Shift {
  from: Cell;
  to: Cell;
}

/**
 * The object that the library gives for a position. `Shown` is the game's own type for it, and `rulesAt` gives the rules of
 * a level that begins at a position.
 */
export function gameObjectAt<Shown, At extends Position>(
  position: At,
  rulesAt?: (position: At) => unknown,
  step?: { move: GroupMove; before: At },
): Shown {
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
      last ??= step && frozen({ ...step.move, shifts: shiftsOf(step, 0) });
      return last;
    },
    turnsLeft: turns,
    ...rules.goal.rate(score, board),
    ...(rules.isWon && { won: rules.isWon(position) }),
    moves: (): GroupMove[] => position.moves(),
    groupAt: (cell: Cell) =>
      Number.isInteger(cell?.row) && Number.isInteger(cell.col) ? position.moveAt(cell) : undefined,
    play(cell: Cell): Shown {
      const move = legalMove(position, cell);
      return gameObjectAt(position.play(move) as At, rulesAt, { move, before: position });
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
