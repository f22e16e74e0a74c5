import type { GroupMove } from "../core/types.js";
import { type GameObject, gameObjectAt } from "../search/game-object.js";
import { checkGameOptions } from "./options.js";
import type { CollapseInput, CollapsePuzzle } from "./puzzle.js";
import type { CollapsePosition } from "./reference.js";
import { type CollapseRules, DEFAULT_PRESET, type PresetName } from "./rules.js";
import { startOf } from "./start.js";
import { readCollapsePuzzle } from "./text.js";
import type { CollapseGameOptions } from "./types.js";

export interface CollapseGame extends GameObject<CollapsePuzzle, GroupMove> {
  /** Undefined where there is no limit. */
  readonly turnsLeft: number | undefined;
  /** The bonus, or minus the penalty; 0 until the game is over. */
  readonly endScore: number;
  readonly tilesLeft: number;
  /** With the goal "collect": the tiles that are still wanted, in all. */
  readonly missing?: number;
  /** Whether nothing is missing, or the target is reached for good, or, under rules with neither, no tile is left. */
  readonly won: boolean;
}

export function createCollapseGame(input: CollapseInput, options?: CollapseGameOptions): CollapseGame {
  const settings = checkGameOptions(options);
  const puzzle = readCollapsePuzzle(input);
  const given = settings.rules ?? puzzle.rules ?? DEFAULT_PRESET;
  return gameObjectAt(startOf(puzzle, settings), (position) => rulesAt(position, given));
}

/** The rules as they were given, less what has been played. */
export function rulesAt(
  { rules, score }: CollapsePosition,
  given: PresetName | CollapseRules,
): PresetName | CollapseRules {
  if (typeof given === "string") return given;
  const { collect, target } = rules.fields;
  return { ...given, ...(collect && { collect }), ...(target !== undefined && { target: target - score }) };
}
