import { type CollapseGameOptions, checkGameOptions, PLAY_OPTION_NAMES } from "../collapse/options.js";
import { type CollapsePuzzle, MAX_COLLAPSE_SIDE } from "../collapse/puzzle.js";
import { checkColorList, MAX_COLLAPSE_COLORS } from "../collapse/rules.js";
import { badArgument, checkChoice, checkEngine, checkFlag, checkInteger, checkOptionNames } from "../core/arguments.js";
import { checkSides, type GenerateOptions, randomSeed } from "../core/random.js";
import type { Color, Engine, GroupMove } from "../core/types.js";
import { checkTimeLimit } from "../search/options.js";
import { PLAYER_NAMES, type PlayerName } from "./players.js";

const MAX_GAMES = 1_000_000;

const RATE_NAMES: readonly string[] = /* @__PURE__ */ PLAY_OPTION_NAMES.concat(
  "seed",
  "rules",
  "turns",
  "engine",
  "timeLimitMs",
);
const GENERATE_NAMES: readonly string[] = [
  "rules",
  "turns",
  "size",
  "colors",
  "stones",
  "refill",
  "winRate",
  "player",
  "seed",
];

export interface RateOptions extends CollapseGameOptions {
  /** "planner" by default. */
  player?: PlayerName;
  /** 10,000 by default. */
  games?: number;
  /** The same seed gives the same rating. 0 by default. */
  seed?: number | string;
  /** Deal the waiting tiles anew for each game, as a game with random refills would. */
  shuffle?: boolean;
  /** Stop after this long, with fewer games. */
  timeLimitMs?: number;
  /** Left out, it is wasm where that can run, and else the reference. Both play the same games. */
  engine?: Engine;
}

export interface LevelRating {
  /** How many were played. */
  games: number;
  /** From 0 to 1. */
  winRate: number;
  /** `winRate ± margin` holds the whole 95% interval. */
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
  /** Give the level an endless supply of tiles. */
  refill?: boolean;
  /** The level rates within 0.05 of this for `player`. Its turns are chosen, if they are left out. */
  winRate?: number;
  /** "planner" by default. */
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

type Filled<Options, Name extends keyof Options> = Options & Required<Pick<Options, Name>>;
export type RateSettings = Filled<RateOptions, "player" | "games" | "seed" | "shuffle">;
export type LevelSettings = Filled<GenerateLevelOptions, "player" | "seed" | "refill">;

export function checkRateOptions(given: unknown): RateSettings {
  const {
    player,
    games = 10_000,
    seed = 0,
    shuffle,
    rules,
    turns,
    engine,
    timeLimitMs,
  } = checkOptionNames(given, RATE_NAMES);
  return {
    ...checkGameOptions({ rules, turns }),
    player: checkPlayer(player),
    games: checkInteger("games", games, 1, MAX_GAMES),
    seed: checkSeed(seed),
    shuffle: checkFlag("shuffle", shuffle),
    engine: checkEngine(engine),
    timeLimitMs: checkTimeLimit(timeLimitMs),
  };
}

export function checkLevelOptions(given: unknown): LevelSettings {
  const options = checkOptionNames(given, GENERATE_NAMES);
  const { rules, turns, size, colors, stones, refill, winRate, player, seed = randomSeed() } = options;
  if (winRate !== undefined && !(typeof winRate === "number" && winRate >= 0 && winRate <= 1))
    throw badArgument("winRate", "a number from 0 to 1", winRate);
  return {
    ...checkGameOptions({ rules, turns }),
    size: size === undefined ? size : checkSides(size, MAX_COLLAPSE_SIDE),
    colors: colors === undefined ? colors : checkColors(colors),
    stones: stones === undefined ? stones : checkInteger("stones", stones, 0),
    refill: checkFlag("refill", refill),
    winRate,
    player: checkPlayer(player),
    seed: checkSeed(seed),
  };
}

function checkPlayer(player: unknown = "planner"): PlayerName {
  return checkChoice(["player"], player, PLAYER_NAMES);
}

/** A number is the same seed as its digits are. */
function checkSeed(seed: unknown): string {
  if (typeof seed === "string" || Number.isSafeInteger(seed)) return String(seed);
  throw badArgument("seed", "a whole number or a string", seed);
}

function checkColors(colors: unknown): number | Color[] {
  if (typeof colors === "number") return checkInteger("colors", colors, 1, MAX_COLLAPSE_COLORS);
  if (!Array.isArray(colors)) throw badArgument("colors", "a count or a list of names", colors);
  return checkColorList(["colors"], colors);
}
