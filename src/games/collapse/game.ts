import type { GroupMove } from "../../core/types.js";
import { type GameObject, gameObjectAt } from "../game-object.js";
import { checkGameOptions } from "./options.js";
import type { CollapseInput, CollapsePuzzle } from "./puzzle.js";
import { startOf } from "./start.js";
import { readCollapsePuzzle } from "./text.js";
import type { CollapseGameOptions } from "./types.js";

export interface CollapseGame extends GameObject<CollapsePuzzle, GroupMove> {
  /** Undefined where there is no limit. */
  readonly turnsLeft: number | undefined;
  /** The bonus, or minus the penalty; 0 until the game is over. */
  readonly endScore: number;
  readonly tilesLeft: number;
  /** Whether no tile is left. */
  readonly won: boolean;
}

export function createCollapseGame(input: CollapseInput, options?: CollapseGameOptions): CollapseGame {
  const settings = checkGameOptions(options);
  return gameObjectAt(startOf(readCollapsePuzzle(input), settings));
}
