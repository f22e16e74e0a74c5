import { toPuzzle } from "../../core/columns.js";
import type { Cell, GroupMove } from "../../core/types.js";
import { legalMove } from "../../search/position.js";
import { freezePuzzle } from "../freeze.js";
import { checkGameOptions } from "./options.js";
import type { CollapseInput, CollapsePuzzle } from "./puzzle.js";
import type { CollapsePosition } from "./reference.js";
import { startOf } from "./start.js";
import { readCollapsePuzzle } from "./text.js";
import type { CollapseGameOptions } from "./types.js";

/** A game in progress. It never changes, so undo is keeping the earlier object. */
export interface CollapseGame {
  /** The position as plain, frozen data, with `null` for empty cells. */
  readonly puzzle: CollapsePuzzle;
  /** Undefined where there is no limit. */
  readonly turnsLeft: number | undefined;
  /** The total of the moves alone, so that adding a solve of `puzzle` gives the whole. */
  readonly score: number;
  /** The bonus, or minus the penalty; 0 until the game is over. */
  readonly endScore: number;
  readonly tilesLeft: number;
  /** In reading order; none once the game is over. */
  moves(): GroupMove[];
  /** Any cell of a group plays it. */
  play(cell: Cell): CollapseGame;
}

export function createCollapseGame(input: CollapseInput, options?: CollapseGameOptions): CollapseGame {
  const settings = checkGameOptions(options);
  const puzzle = readCollapsePuzzle(input);
  return gameAt(startOf(puzzle, settings), puzzle.rows.length);
}

export function turnsLeftOf({ turnsLeft }: CollapsePosition): number | undefined {
  return Number.isFinite(turnsLeft) ? turnsLeft : undefined;
}

function gameAt(position: CollapsePosition, height: number): CollapseGame {
  let puzzle: CollapsePuzzle | undefined;
  return Object.freeze({
    get puzzle(): CollapsePuzzle {
      puzzle ??= freezePuzzle(toPuzzle(position.board, height));
      return puzzle;
    },
    turnsLeft: turnsLeftOf(position),
    score: position.score,
    get endScore(): number {
      return position.moves().length === 0 ? position.endScore : 0;
    },
    tilesLeft: position.tilesLeft,
    moves: (): GroupMove[] => position.moves(),
    play: (cell: Cell): CollapseGame => gameAt(position.play(legalMove(position, cell)), height),
  });
}
