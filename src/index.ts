export { type ErrorCode, TilefallError } from "./core/errors.js";
export type { Cell, Checked, Engine } from "./core/types.js";
export { generateFriends4 } from "./games/cascade/friends4/generate.js";
export { solveFriends4 } from "./games/cascade/friends4/solve.js";
export { formatFriends4, parseFriends4 } from "./games/cascade/friends4/text.js";
export type { Friends4Input, Friends4Options, Friends4Result } from "./games/cascade/friends4/types.js";
export { generateCascade } from "./games/cascade/generate.js";
export { type CascadeRules, cascadePresets } from "./games/cascade/rules.js";
export { solveCascade } from "./games/cascade/solve.js";
export { formatCascade, parseCascade } from "./games/cascade/text.js";
export type { CascadeInput, CascadeOptions, CascadeResult } from "./games/cascade/types.js";
export { type CollapseGame, createCollapseGame } from "./games/collapse/game.js";
export { generateCollapse } from "./games/collapse/generate.js";
export { generateLevel } from "./games/collapse/levels/generate.js";
export { rateLevel } from "./games/collapse/levels/rate.js";
export type { GenerateLevelOptions, LevelRating, RateOptions } from "./games/collapse/levels/types.js";
export type { CollapseInput, CollapsePuzzle } from "./games/collapse/puzzle.js";
export { type CollapseRules, collapsePresets } from "./games/collapse/rules.js";
export { solveCollapse } from "./games/collapse/solve.js";
export { formatCollapse, parseCollapse } from "./games/collapse/text.js";
export type { CollapseOptions, CollapseProgress, CollapseResult } from "./games/collapse/types.js";
export { createGarageGame, type GarageGame } from "./games/garage/game.js";
export { type GenerateGarageOptions, generateGarage } from "./games/garage/generate.js";
export { solveGarage } from "./games/garage/solve.js";
export { formatGarage, parseGarage } from "./games/garage/text.js";
export type {
  GarageInput,
  GarageOptions,
  GarageProgress,
  GaragePuzzle,
  GarageResult,
  Move,
} from "./games/garage/types.js";
export type { GenerateOptions } from "./games/generate.js";
export { useWasm } from "./wasm/load.js";
