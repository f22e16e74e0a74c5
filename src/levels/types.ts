import type { CollapsePuzzle } from "../collapse/puzzle.js";
import type { CollapseGameOptions } from "../collapse/types.js";
import type { GenerateOptions } from "../core/generate.js";
import type { Color, Engine, GroupMove } from "../core/types.js";

export type PlayerName = "random" | "greedy" | "casual" | "planner";

export interface RateOptions extends CollapseGameOptions {
  /** "casual" by default. */
  player?: PlayerName;
  /** 10,000 by default. */
  games?: number;
  /** The same seed gives the same rating. 0 by default. */
  seed?: number | string;
  /** Deal the waiting tiles anew for each game, as a game with random refills would. */
  shuffle?: boolean;
  /** Left out, it is wasm where that can run, and else the reference. Both play the same games. */
  engine?: Engine;
}

export interface LevelRating {
  games: number;
  /** From 0 to 1. */
  winRate: number;
  /** Half of the 95% interval round `winRate`. */
  margin: number;
  /** 101 scores, lowest first. */
  percentiles: number[];
  /** Where the score counts moves: `winsBy[k]` is the share of games that were won within k. */
  winsBy?: number[];
  engine: Engine;
}

export interface GenerateLevelOptions extends CollapseGameOptions, Pick<GenerateOptions, "size"> {
  /** How many there are, or their names. */
  colors?: number | readonly Color[];
  /** How many of the visible tiles are stones. As many as are to be collected, by default. */
  stones?: number;
  /** Add enough waiting rows for the turns. */
  refill?: boolean;
  /** The level rates within 0.05 of this for `player`. Its turns are chosen, if they are left out. */
  winRate?: number;
  /** "casual" by default. */
  player?: PlayerName;
  /** The same seed gives the same level on every machine, within one version. Random by default. */
  seed?: number | string;
}

export interface GeneratedLevel {
  /** It holds its rules, and its turns if it has a limit. */
  level: CollapsePuzzle;
  /** A line that wins it. */
  moves: GroupMove[];
}
