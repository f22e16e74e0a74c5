// Making and rating levels, for the front ends that offer it. The table of games knows nothing of this.

import type { CollapsePuzzle } from "../../src/collapse/puzzle.js";
import { PRESET_NAMES } from "../../src/collapse/rules.js";
import { count, withCommas } from "../../src/core/wording.js";
import type { LevelRating } from "../../src/levels/options.js";
import { underPreset } from "./collapse.js";
import type { GameName, LevelRules } from "./index.js";

/** The game that takes any level. */
export const LEVEL_GAME = "collapse";

const MOST_BARS = 12;

export { generateLevel } from "../../src/levels/generate.js";
export type { GeneratedLevel, GenerateLevelOptions, LevelRating, RateOptions } from "../../src/levels/options.js";
export { checkLevelOptions, checkRateOptions, type RateSettings } from "../../src/levels/options.js";
export { PLAYER_NAMES } from "../../src/levels/players.js";
export { beginRating, rate } from "../../src/levels/rate.js";
export { kernel as levelKernel } from "../../src/levels/wasm.js";

export interface Bar {
  label: string;
  /** Of the games, from 0 to 1. */
  share: number;
}

export function hasLevels(game: GameName): boolean {
  return game === LEVEL_GAME || PRESET_NAMES.some((name) => name === game);
}

/** The rules by which a game plays a level: a preset's own, and else those given or those that the level holds. */
export function levelRules(game: GameName, given: LevelRules, level?: unknown): LevelRules {
  const preset = PRESET_NAMES.find((name) => name === game);
  return underPreset(preset, given ?? (level as CollapsePuzzle | undefined)?.rules);
}

export function describeWins({ games, winRate, margin }: LevelRating, player: string): string {
  return `${player === "planner" ? "The planner" : `A ${player} player`} won ${(100 * winRate).toFixed(1)}% ± ${(100 * margin).toPrecision(2)} of ${count(games, "game")}.`;
}

/** The bars of a chart: wins against moves where the score counts moves, and else the spread of scores. No bar if no game was won. */
export function barsOf({ winsBy, winRate, percentiles }: LevelRating): { title: string; bars: Bar[] } {
  if (winsBy) return { title: "Won within", bars: winRate === 0 ? [] : winsAgainstMoves(winsBy, winRate) };
  return { title: "Scores", bars: spreadOf(percentiles) };
}

function winsAgainstMoves(winsBy: number[], winRate: number): Bar[] {
  const [first, last] = [winsBy.findIndex(Boolean), winsBy.indexOf(winRate)];
  const step = Math.ceil((last - first + 1) / MOST_BARS);
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => last - index * step)
    .reverse()
    .map((moves) => ({ label: count(moves, "move"), share: winsBy[moves] }));
}

/** The bars are a round number wide. Their range leaves out the highest and the lowest score, which may be far off. */
function spreadOf(percentiles: number[]): Bar[] {
  const [low, high] = [percentiles[1], percentiles[99]];
  const rough = Math.max(1, (high - low + 1) / MOST_BARS);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((each) => each >= rough) as number;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => {
    const from = (first + index) * step;
    return {
      label: withCommas(from) + (step > 1 ? ` to ${withCommas(from + step - 1)}` : ""),
      share: percentiles.slice(1, 100).filter((score) => score >= from && score < from + step).length / 99,
    };
  });
}
