import { checkOptionNames } from "../../core/arguments.js";
import { toPuzzle } from "../../core/columns.js";
import type { Cell } from "../../core/types.js";
import { legalMove } from "../../search/position.js";
import { freezePuzzle } from "../freeze.js";
import { checkTurns } from "./options.js";
import { type GaragePosition, startPosition } from "./reference.js";
import { readPuzzle } from "./text.js";
import type { GarageInput, GaragePuzzle, Move } from "./types.js";

/** A game in progress. It never changes, so undo is keeping the earlier object. */
export interface GarageGame {
  /** The position as plain, frozen data, with `null` for empty cells. */
  readonly puzzle: GaragePuzzle;
  readonly turnsLeft: number;
  readonly score: number;
  /** In reading order; none once the game is over. */
  moves(): Move[];
  /** Any cell of a group plays it. */
  play(cell: Cell): GarageGame;
}

export function createGarageGame(input: GarageInput, options?: { turns?: number }): GarageGame {
  const turns = checkTurns(checkOptionNames(options, ["turns"]).turns);
  const puzzle = readPuzzle(input);
  return gameAt(startPosition(puzzle, turns), puzzle.rows.length);
}

function gameAt(position: GaragePosition, height: number): GarageGame {
  let puzzle: GaragePuzzle | undefined;
  return Object.freeze({
    get puzzle(): GaragePuzzle {
      puzzle ??= freezePuzzle(toPuzzle(position.board, height));
      return puzzle;
    },
    turnsLeft: position.turnsLeft,
    score: position.score,
    moves: (): Move[] => position.moves(),
    play: (cell: Cell): GarageGame => gameAt(position.play(legalMove(position, cell)), height),
  });
}
