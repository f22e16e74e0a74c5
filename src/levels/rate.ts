import { startOf } from "../collapse/game.js";
import type { CollapseInput } from "../collapse/puzzle.js";
import { readCollapsePuzzle } from "../collapse/text.js";
import { endSlice, now } from "../core/clock.js";
import { countTiles } from "../core/columns.js";
import { seedOfText } from "../core/random.js";
import type { Engine } from "../core/types.js";
import { disagreement, replayLine } from "../search/cross-check.js";
import { type Played, playCells } from "../search/game.js";
import { checkRateOptions, type LevelRating, type RateOptions, type RateSettings } from "./options.js";
import { dealOf, referenceSeries, type Series, type SeriesPlan } from "./series.js";
import { kernel, wasmSeries } from "./wasm.js";

/** The standard deviations on each side of a 95% interval. */
const Z = 1.96;

/** How a simulated player fares on a level, over many games. */
export function rateLevel(level: CollapseInput, options?: RateOptions): LevelRating {
  return rate(level, checkRateOptions(options));
}

export function rate(level: unknown, settings: RateSettings): LevelRating {
  const rating = beginRating(level, settings);
  while (!rating.play()) endSlice(1);
  return rating.finish();
}

/** A rating in progress. It may be finished as soon as one game is over. */
export interface Rater {
  games: number;
  /** Plays for about a millisecond. Returns whether all the games are over, or the time is. */
  play(): boolean;
  finish(): LevelRating;
}

export function beginRating(level: unknown, settings: RateSettings): Rater {
  const { player, games, seed, shuffle, timeLimitMs } = settings;
  const deadline = timeLimitMs === undefined ? undefined : now() + timeLimitMs;
  const start = startOf(readCollapsePuzzle(level, settings), settings);
  const engine = kernel.chooseEngine(settings.engine);
  const plan = { start, player, games, shuffle, seed: seedOfText(String(seed)) };
  const series = engine === "wasm" ? wasmSeries(plan) : referenceSeries(plan);
  return {
    games: 0,
    play() {
      this.games = series.play();
      return this.games === games || (this.games > 0 && deadline !== undefined && now() >= deadline);
    },
    finish() {
      const rating = ratingOf({ ...plan, games: this.games }, series, engine);
      series.close();
      return rating;
    },
  };
}

/** A game of a series on the reference rules, which must come to the same end. */
export function replayGame(plan: SeriesPlan, series: Series, game: number): Played {
  const [start] = dealOf(plan, game);
  const played = replayLine({ replay: (cells) => playCells(start, cells) }, series.lineOf(game));
  if (played.end.rating.score === series.scoreOf(game) && start.rules.isWon(played.end) === series.isWon(game))
    return played;
  throw disagreement(`simulated game ${game + 1} ends otherwise on the reference`);
}

function ratingOf(plan: SeriesPlan, series: Series, engine: Engine): LevelRating {
  const { games, start } = plan;
  const scores = Int32Array.from({ length: games }, (_, game) => series.scoreOf(game));
  const wins = scores.map((_, game) => Number(series.isWon(game)));
  const winningScores = scores.filter((_, game) => wins[game]);
  const sorted = scores.toSorted();
  // A fault would most likely show in a game that stands out.
  const replayed = [scores.indexOf(sorted[0]), scores.indexOf(sorted[games - 1]), wins.indexOf(1), wins.indexOf(0)];
  for (const game of new Set(replayed)) if (game >= 0) replayGame(plan, series, game);
  const winRate = winningScores.length / games;
  const longest = Math.min(start.turnsLeft, countTiles(start.board));
  return {
    games,
    winRate,
    margin: marginOf(winRate, games),
    percentiles: Array.from({ length: 101 }, (_, percent) => sorted[Math.round((percent * (games - 1)) / 100)]),
    ...(start.rules.fields.goal !== "score" && { winsBy: sharesWithin(winningScores, longest, games) }),
    engine,
  };
}

/** To the far end of Wilson's interval, which has a width even if no game or every game was won, and is centred nearer a half. */
export function marginOf(winRate: number, games: number): number {
  const halfWidth = Z * Math.sqrt(games * winRate * (1 - winRate) + Z ** 2 / 4);
  return (halfWidth + Z ** 2 * Math.abs(0.5 - winRate)) / (games + Z ** 2);
}

function sharesWithin(winningMoves: Int32Array, longest: number, games: number): number[] {
  const wins = new Int32Array(longest + 1);
  for (const moves of winningMoves) wins[moves]++;
  for (let moves = 1; moves <= longest; moves++) wins[moves] += wins[moves - 1];
  return Array.from(wins, (count) => count / games);
}
