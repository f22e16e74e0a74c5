import { checkOptionNames } from "../core/arguments.js";
import { gameObjectAt, TAP_VIEW, type TapGameObject } from "../search/game-object.js";
import { checkTurns, turnsOf } from "./options.js";
import type { GarageInput, GaragePuzzle } from "./puzzle.js";
import { type Move, startPosition } from "./reference.js";
import { readPuzzle } from "./text.js";

export interface GarageGame extends TapGameObject<GaragePuzzle, Move> {
  readonly turnsLeft: number;
}

export function createGarageGame(input: GarageInput, options?: { turns?: number }): GarageGame {
  const turns = checkTurns(checkOptionNames(options, ["turns"]).turns);
  const puzzle = readPuzzle(input, turns);
  return gameObjectAt(startPosition(puzzle, turnsOf({ turns }, puzzle)), TAP_VIEW);
}
