import { MAX_COLLAPSE_COLORS, MAX_COLLAPSE_SIDE } from "../collapse/limits.js";
import { checkGameOptions } from "../collapse/options.js";
import { checkChoice, checkColor } from "../collapse/rules.js";
import { badArgument, checkEngine, checkFlag, checkInteger, checkOptionNames } from "../core/arguments.js";
import { errorIn } from "../core/errors.js";
import { checkSides } from "../core/generate.js";
import { randomSeed } from "../core/random.js";
import type { Color } from "../core/types.js";
import { keyOf } from "../text/tiles.js";
import { PLAYER_NAMES } from "./players.js";
import type { GenerateLevelOptions, PlayerName, RateOptions } from "./types.js";

const MAX_GAMES = 1_000_000;

const RATE_NAMES: readonly string[] = ["player", "games", "seed", "shuffle", "rules", "turns", "engine"];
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

type Filled<Options, Name extends keyof Options> = Options & Required<Pick<Options, Name>>;
export type RateSettings = Filled<RateOptions, "player" | "games" | "seed" | "shuffle">;
export type LevelSettings = Filled<GenerateLevelOptions, "player" | "seed" | "refill">;

export function checkRateOptions(given: unknown): RateSettings {
  const { player, games = 10_000, seed = 0, shuffle, rules, turns, engine } = checkOptionNames(given, RATE_NAMES);
  return {
    ...checkGameOptions({ rules, turns }),
    player: checkPlayer(player),
    games: checkInteger("games", games, 1, MAX_GAMES),
    seed: checkSeed(seed),
    shuffle: checkFlag("shuffle", shuffle),
    engine: checkEngine(engine),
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

function checkPlayer(player: unknown = "casual"): PlayerName {
  return checkChoice(["player"], player, PLAYER_NAMES);
}

/** A number is the same seed as its digits are. */
function checkSeed(seed: unknown): string {
  if (typeof seed === "string" || Number.isSafeInteger(seed)) return String(seed);
  throw badArgument("seed", "a whole number or a string", seed);
}

function checkColors(colors: unknown): number | Color[] {
  if (typeof colors === "number") return checkInteger("colors", colors, 1, MAX_COLLAPSE_COLORS);
  if (!Array.isArray(colors) || colors.length === 0) throw badArgument("colors", "a count or a list of names", colors);
  checkInteger("colors", colors.length, 1, MAX_COLLAPSE_COLORS);
  const named = new Set<Color>();
  return Array.from(colors, (name, index) => {
    const color = checkColor(["colors", index], name);
    if (named.add(keyOf(color)).size === index)
      throw errorIn("bad-argument", ["colors", index], "names a colour twice");
    return color;
  });
}
