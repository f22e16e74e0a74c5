import { now } from "../../../src/core/clock.js";
import { withCommas } from "../../../src/core/wording.js";
import { puzzleOf } from "../../games/game.js";
import { GAMES, type GameName } from "../../games/index.js";
import { checkRateOptions, type LevelRating, levelRules, type RateSettings, rate } from "../../games/levels.js";
import { openPool } from "../../pool/job-pool.js";
import { rateOn } from "../../pool/level-calls.js";
import { integerFlag, parseCommandLine } from "../../terminal/flags.js";
import { inputPaths } from "../../terminal/input.js";
import { outputScreen, print } from "../../terminal/output.js";
import { describeTimeLeft, StatusLine } from "../../terminal/status-line.js";
import { type LineWork, runBatch } from "../batch.js";
import { forEachInput } from "../each-input.js";
import { gameFlagTypes } from "../game-flags.js";
import { sayWhatWasRead } from "../solve.js";
import { describeRating } from "./chart.js";
import { levelOptions } from "./flags.js";

const FLAGS = {
  player: "string",
  games: "string",
  seed: "string",
  shuffle: "boolean",
  engine: "string",
  threads: "string",
  json: "boolean",
  batch: "boolean",
} as const;

const STATUS_EVERY_MS = 200;

export async function runRate(args: string[]): Promise<number> {
  const { game, operands, flags } = parseCommandLine(args, FLAGS, gameFlagTypes("rate"));
  const { seed, shuffle, engine } = flags;
  const games = integerFlag("games", flags.games, 1);
  const defaults = checkRateOptions({ ...levelOptions(game, flags), games, seed, shuffle, engine });
  const threads = integerFlag("threads", flags.threads, 1);
  const paths = inputPaths(operands);
  if (flags.batch) return runBatch(paths, lineRater(game, defaults, threads));
  return forEachInput(paths, (text, heading) => {
    const level = GAMES[game].parse(text);
    const settings = { ...defaults, rules: levelRules(game, defaults.rules, level) };
    sayWhatWasRead(GAMES[game], level, settings);
    const rating = rateWithStatus(level, settings);
    if (heading && !flags.json) print(heading);
    print(flags.json ? JSON.stringify(rating) : describeRating(rating, settings.player, outputScreen()));
    return false;
  });
}

function rateWithStatus(level: unknown, settings: RateSettings): LevelRating {
  const status = new StatusLine();
  const startedAt = now();
  let shownAt = startedAt;
  try {
    return rate(level, settings, (over) => {
      if (now() < shownAt + STATUS_EVERY_MS) return;
      shownAt = now();
      const timeLeft = describeTimeLeft(((shownAt - startedAt) * (settings.games - over)) / over);
      status.show(`${withCommas(over)} of ${withCommas(settings.games)} games | ${timeLeft}`);
    });
  } finally {
    status.clear();
  }
}

function lineRater(game: GameName, defaults: RateSettings, threadCount: number | undefined): LineWork {
  const { threads, close } = openPool({ threads: threadCount });
  return {
    threads: threads.count,
    isPooled: true,
    async answer(input, own, _line, signal) {
      const settings = checkRateOptions({ ...defaults, ...own });
      const level = puzzleOf(GAMES[game], input);
      return rateOn(threads, level, { ...settings, rules: levelRules(game, settings.rules, level) }, signal);
    },
    close,
  };
}
