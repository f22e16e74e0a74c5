import { describe } from "../../../src/core/wording.js";
import type { GameName, RulesOption } from "../../games/index.js";
import { type GenerateLevelOptions, generateLevel, levelRules } from "../../games/levels.js";
import { integerFlag, usage } from "../../terminal/flags.js";
import { levelOptions } from "./flags.js";

interface Flags {
  colors?: string;
  stones?: string;
  refill?: boolean;
  "win-rate"?: string;
  player?: string;
}

/** Gives a function from a seed to a level that can be won. */
export function levelMaker(game: GameName, flags: Flags, size: GenerateLevelOptions["size"]): (seed: string) => object {
  const shared = levelOptions(game, flags);
  const options = {
    ...shared,
    rules: levelRules(game, shared.rules as RulesOption),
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
