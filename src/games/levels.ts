// Making and rating levels, for the front ends that offer it. The table of games knows nothing of this.

import { underPreset } from "./collapse/index.js";
import type { CollapsePuzzle } from "./collapse/puzzle.js";
import { PRESET_NAMES } from "./collapse/rules.js";
import type { GameName, RulesOption } from "./index.js";

export { barsOf, describeWins } from "./collapse/levels/bars.js";
export { generateLevel } from "./collapse/levels/generate.js";
export { checkLevelOptions, checkRateOptions, type RateSettings } from "./collapse/levels/options.js";
export { PLAYER_NAMES } from "./collapse/levels/players.js";
export { rate } from "./collapse/levels/rate.js";
export type { GeneratedLevel, GenerateLevelOptions, LevelRating, RateOptions } from "./collapse/levels/types.js";
export { kernel as levelKernel } from "./collapse/levels/wasm.js";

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
