export { generateFriends4 } from "./cascade/friends4/generate.js";
export { solveFriends4 } from "./cascade/friends4/solve.js";
export { formatFriends4, parseFriends4 } from "./cascade/friends4/text.js";
export type { Friends4Input, Friends4Options, Friends4Result } from "./cascade/friends4/types.js";
export { generateCascade } from "./cascade/generate.js";
export { type CascadeRules, cascadePresets } from "./cascade/rules.js";
export { solveCascade } from "./cascade/solve.js";
export { formatCascade, parseCascade } from "./cascade/text.js";
export type { CascadeInput, CascadeOptions, CascadeResult } from "./cascade/types.js";
export { type CollapseGame, createCollapseGame } from "./collapse/game.js";
export { generateCollapse } from "./collapse/generate.js";
export type { CollapseInput, CollapsePuzzle } from "./collapse/puzzle.js";
export { type CollapseRules, collapsePresets } from "./collapse/rules.js";
export { solveCollapse } from "./collapse/solve.js";
export { formatCollapse, parseCollapse } from "./collapse/text.js";
export type { CollapseOptions, CollapseProgress, CollapseResult } from "./collapse/types.js";
export { type ErrorCode, TilefallError } from "./core/errors.js";
export type { GenerateOptions } from "./core/generate.js";
export type { Cell, Checked, Engine } from "./core/types.js";
export { createGarageGame, type GarageGame } from "./garage/game.js";
export { type GenerateGarageOptions, generateGarage } from "./garage/generate.js";
export { solveGarage } from "./garage/solve.js";
export { formatGarage, parseGarage } from "./garage/text.js";
export type {
  GarageInput,
  GarageOptions,
  GarageProgress,
  GaragePuzzle,
  GarageResult,
  Move,
} from "./garage/types.js";
export { generateLevel } from "./levels/generate.js";
export { rateLevel } from "./levels/rate.js";
export type { GenerateLevelOptions, LevelRating, RateOptions } from "./levels/types.js";
export { useWasm } from "./wasm/load.js";
