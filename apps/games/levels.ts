// Making and rating levels, for the front ends that offer it. The table of games knows nothing of this.

import type { CollapsePuzzle } from "../../src/collapse/puzzle.js";
import { PRESET_NAMES } from "../../src/collapse/rules.js";
import { underPreset } from "./collapse.js";
import type { GameName, RulesOption } from "./index.js";

export { generateLevel } from "../../src/levels/generate.js";
export { checkLevelOptions, checkRateOptions, type RateSettings } from "../../src/levels/options.js";
export { PLAYER_NAMES } from "../../src/levels/players.js";
export { rate } from "../../src/levels/rate.js";
export type { GeneratedLevel, GenerateLevelOptions, LevelRating, RateOptions } from "../../src/levels/types.js";
export { kernel as levelKernel } from "../../src/levels/wasm.js";
export { barsOf, describeWins } from "./bars.js";

/** The game that takes any level. */
export const LEVEL_GAME = "collapse";

export function hasLevels(game: GameName): boolean {
  return game === LEVEL_GAME || PRESET_NAMES.some((name) => name === game);
}

/** The rules by which a game plays a level: a preset's own, and else those given or those that the level holds. */
export function levelRules(game: GameName, given: RulesOption, level?: unknown): RulesOption {
  const preset = PRESET_NAMES.find((name) => name === game);
  return underPreset(preset, given ?? (level as CollapsePuzzle | undefined)?.rules);
}
