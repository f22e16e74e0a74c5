// The flags that make or rate a level.

import { describe } from "../../src/core/wording.js";
import { GAME_NAMES, type GameName, type LevelRules } from "../games/index.js";
import { type GenerateLevelOptions, generateLevel, hasLevels, levelRules, PLAYER_NAMES } from "../games/levels.js";
import { integerFlag, unknownName, usage } from "../terminal/flags.js";
import { gameOptions } from "./game-flags.js";

interface Flags {
  colors?: string;
  stones?: string;
  refill?: boolean;
  "win-rate"?: string;
  player?: string;
}

/** The options that rating and making a level share: its rules, its turns and the player. */
export function levelOptions(game: GameName, flags: { player?: string }): Record<string, unknown> {
  if (!hasLevels(game))
    throw usage(`${game} has no levels; those that do are ${GAME_NAMES.filter(hasLevels).join(", ")}`);
  const { player } = flags;
  if (player !== undefined && !PLAYER_NAMES.some((name) => name === player))
    throw unknownName("player", player, PLAYER_NAMES);
  return { ...gameOptions(game, "rate", flags), player };
}

/** Gives a function from a seed to a level that can be won. */
export function levelMaker(game: GameName, flags: Flags, size: GenerateLevelOptions["size"]): (seed: string) => object {
  const shared = levelOptions(game, flags);
  const options = {
    ...shared,
    rules: levelRules(game, shared.rules as LevelRules),
    size,
    colors: /\D/.test(flags.colors ?? "")
      ? flags.colors?.trim().split(/\s*,\s*/)
      : integerFlag("colors", flags.colors, 1),
    stones: integerFlag("stones", flags.stones, 0),
    refill: flags.refill,
    winRate: shareFlag(flags["win-rate"]),
  };
  return (seed) => generateLevel({ ...options, seed }).level;
}

function shareFlag(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  const share = value.endsWith("%") ? Number(value.slice(0, -1)) / 100 : Number(value);
  if (/^[\d.]+%?$/.test(value) && share <= 1) return share;
  throw usage(`--win-rate: expected a share, such as 0.5 or 50%, found ${describe(value)}`);
}
