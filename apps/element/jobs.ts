// The questions that a board asks of the solver.

import type { Choice, Effort } from "../../src/core/types.js";
import type { GamePosition } from "../../src/search/game.js";
import type { SearchGame } from "../games/game.js";
import { GAMES } from "../games/index.js";
import type { Scene } from "../games/steps.js";
import type { Job } from "../pool/job.js";
import { choicesOf, type Lines } from "./lines.js";

/** An `instant` job runs on the page's thread, a `short` one on a worker, and a `long` one only when asked. */
export function effortOf({ game, input, options }: Job): Effort {
  return GAMES[game].effortOf(options, input);
}

/** The board's own job, from the best line so far. */
export function wholeJob(job: Job, start: Scene, lines: Lines): Job {
  if (GAMES[job.game].kind === "search") return jobFrom(job, start as GamePosition, choicesOf(lines.bestSteps));
  return { ...job, options: { ...job.options, trace: effortOf(job) === "instant" } as Job["options"] };
}

/** The rest of the game from a position, with the moves that are known to go on from there. */
export function jobFrom({ game, input, options: given }: Job, position: GamePosition, known: readonly Choice[]): Job {
  const rest = (GAMES[game] as SearchGame).optionsAt?.(position, input, given) ?? given;
  const options = { ...rest, turns: position.turnsLeft, startFrom: known };
  return { game, input: { ...(input as object), ...position.puzzle }, options };
}
