import { checkOptionNames } from "../core/arguments.js";
import { type GameObject, gameObjectAt } from "../search/game-object.js";
import { checkTurns, turnsOf } from "./options.js";
import { startPosition } from "./reference.js";
import { readPuzzle } from "./text.js";
import type { GarageInput, GaragePuzzle, Move } from "./types.js";

export interface GarageGame extends GameObject<GaragePuzzle, Move> {
  readonly turnsLeft: number;
}

export function createGarageGame(input: GarageInput, options?: { turns?: number }): GarageGame {
  const turns = checkTurns(checkOptionNames(options, ["turns"]).turns);
  const puzzle = readPuzzle(input);
  return gameObjectAt(startPosition(puzzle, turnsOf({ turns }, puzzle)));
}
