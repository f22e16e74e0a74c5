import { toPuzzle } from "../core/columns.js";
import type { Cell, GroupMove } from "../core/types.js";
import { legalMove, type Position } from "./position.js";
import { type Shift, shiftsOf } from "./shifts.js";

/** A game in progress. It never changes, so undo is keeping the earlier object. */
export interface GameObject<Puzzle, Move> {
  /** The position as plain, frozen data, with `null` for empty cells. */
  readonly puzzle: Puzzle;
  /** The total of the moves alone, so that adding a solve of `puzzle` gives the whole. */
  readonly score: number;
  /** The rest of the game as plain, frozen data: `puzzle`, with its turns and rules less what has been played. */
  readonly level: Puzzle;
  /** The move that led here, with each tile that it moved and that is now visible. Undefined at the start. */
  readonly last: (Move & { shifts: Shift[] }) | undefined;
  /** In reading order; none once the game is over. */
  moves(): Move[];
  /** Any cell of a group plays it. */
  play(cell: Cell): this;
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
      puzzle ??= frozen(toPuzzle(board));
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
