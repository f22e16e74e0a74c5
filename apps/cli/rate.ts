import { now } from "../../src/core/clock.js";
import { withCommas } from "../../src/core/wording.js";
import { puzzleOf } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";
import {
  barsOf,
  beginRating,
  checkRateOptions,
  describeWins,
  type LevelRating,
  levelRules,
  type RateSettings,
} from "../games/levels.js";
import { openPool, rateOn } from "../pool/job-pool.js";
import type { Screen } from "../terminal/draw.js";
import { integerFlag, parseCommandLine, secondsFlag } from "../terminal/flags.js";
import { inputPaths } from "../terminal/input.js";
import { describeTimeLeft, outputScreen, print, StatusLine } from "../terminal/output.js";
import { type LineWork, runBatch } from "./batch.js";
import { gameFlagTypes } from "./game-flags.js";
import { levelOptions } from "./levels.js";
import { forEachInput, sayWhatWasRead } from "./solve.js";

const STATUS_EVERY_MS = 200;

const LONGEST_BAR = 40;

const FLAGS = {
  player: "string",
  games: "string",
  seed: "string",
  time: "string",
  shuffle: "boolean",
  engine: "string",
  threads: "string",
  json: "boolean",
  batch: "boolean",
} as const;

export async function runRate(args: string[]): Promise<number> {
  const { game, operands, flags } = parseCommandLine(args, FLAGS, gameFlagTypes("rate"));
  const { seed, shuffle, engine } = flags;
  const games = integerFlag("games", flags.games, 1);
  const defaults = checkRateOptions({
    ...levelOptions(game, flags),
    games,
    seed,
    shuffle,
    engine,
    timeLimitMs: secondsFlag("time", flags.time),
  });
  const threads = integerFlag("threads", flags.threads, 1);
  const paths = inputPaths(operands);
  if (flags.batch) return runBatch(paths, lineRater(game, defaults, threads));
  return forEachInput(paths, async (text, heading) => {
    const level = GAMES[game].parse(text, defaults);
    const settings = { ...defaults, rules: levelRules(game, defaults.rules, level) };
    sayWhatWasRead(GAMES[game], level, settings);
    const [rating, wasInterrupted] = await rateWithStatus(level, settings);
    if (heading && !flags.json) print(heading);
    print(flags.json ? JSON.stringify(rating) : describeRating(rating, settings.player, outputScreen()));
    return wasInterrupted;
  });
}

/** Ctrl-C ends it with the games that are over. */
async function rateWithStatus(level: unknown, settings: RateSettings): Promise<[LevelRating, wasInterrupted: boolean]> {
  const rater = beginRating(level, settings);
  const status = new StatusLine();
  const startedAt = now();
  let [shownAt, wasInterrupted] = [startedAt, false];
  const interrupt = (): void => {
    wasInterrupted = true;
  };
  process.once("SIGINT", interrupt);
  while (!rater.play() && !(wasInterrupted && rater.games > 0)) {
    if (now() < shownAt + STATUS_EVERY_MS) continue;
    shownAt = now();
    const elapsedMs = shownAt - startedAt;
    const totalMs = Math.min(
      (elapsedMs * settings.games) / rater.games,
      settings.timeLimitMs ?? Number.POSITIVE_INFINITY,
    );
    const timeLeft = describeTimeLeft(Number.isFinite(totalMs) ? totalMs - elapsedMs : null);
    status.show(`${withCommas(rater.games)} of ${withCommas(settings.games)} games | ${timeLeft}`);
    // A signal is heard only between tasks.
    await new Promise(setImmediate);
  }
  process.off("SIGINT", interrupt);
  status.clear();
  return [rater.finish(), wasInterrupted];
}

function lineRater(game: GameName, defaults: RateSettings, threadCount: number | undefined): LineWork {
  const { threads, close } = openPool({ threads: threadCount });
  return {
    threads: threads.count,
    settings: GAMES[game].settings,
    isPooled: true,
    async answer(input, own, _line, signal) {
      const settings = checkRateOptions({ ...defaults, ...own });
      const level = puzzleOf(GAMES[game], input, settings);
      return rateOn(threads, level, { ...settings, rules: levelRules(game, settings.rules, level) }, signal);
    },
    close,
  };
}

export function describeRating(rating: LevelRating, player: string, screen: Screen): string {
  const { percentiles, winsBy } = rating;
  const [lowest, low, median, high, highest] = [0, 25, 50, 75, 100].map((at) => withCommas(percentiles[at]));
  const lines = [describeWins(rating, player)];
  if (!winsBy) lines.push(`Lowest ${lowest}; quartiles ${low}, ${median} and ${high}; highest ${highest}.`);
  const { title, bars } = barsOf(rating);
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  const longest = Math.max(1, Math.min(LONGEST_BAR, screen.width - labelWidth - 8));
  const scale = longest / (winsBy ? 1 : Math.max(...bars.map(({ share }) => share)));
  if (bars.length > 0) lines.push("", title);
  for (const { label, share } of bars) {
    const percent = `${Math.round(100 * share)}%`.padStart(4);
    lines.push(`${label.padStart(labelWidth)} ${percent} ${"█".repeat(Math.round(share * scale))}`.trimEnd());
  }
  return lines.join("\n");
}
