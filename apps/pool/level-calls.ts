// The pool's calls for levels. Each takes one thread.

import { puzzleOf } from "../games/game.js";
import { GAMES } from "../games/index.js";
import {
  checkLevelOptions,
  checkRateOptions,
  type GeneratedLevel,
  LEVEL_GAME,
  type LevelRating,
  levelKernel,
} from "../games/levels.js";
import type { Signal } from "./abort.js";
import type { Threads } from "./threads.js";

export function rateOn(threads: Threads, input: unknown, options: unknown, signal?: Signal): Promise<LevelRating> {
  const settings = checkRateOptions(options);
  const level = puzzleOf(GAMES[LEVEL_GAME], input);
  // A thread runs this thread's module, so only here is it known why there is none.
  levelKernel.chooseEngine(settings.engine);
  return threads.borrow(async (thread) => {
    await thread.prepare([levelKernel], false);
    return thread.ask("rateLevel", [level, settings]);
  }, signal);
}

export function generateOn(threads: Threads, options: unknown, signal?: Signal): Promise<GeneratedLevel> {
  const settings = checkLevelOptions(options);
  levelKernel.chooseEngine("wasm");
  return threads.borrow(async (thread) => {
    await thread.prepare([levelKernel, GAMES[LEVEL_GAME].kernel], false);
    return thread.ask("generateLevel", [settings]);
  }, signal);
}
