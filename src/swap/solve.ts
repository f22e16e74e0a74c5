// From a swap puzzle to a problem for the shared search, and its result.

import { checkOptionNames } from "../core/arguments.js";
import { WORK_PER_MS } from "../core/clock.js";
import { errorIn } from "../core/errors.js";
import type { Cell, Choice, Engine } from "../core/types.js";
import { type Played, playCells, summaryOf } from "../search/game.js";
import {
  checkDecide,
  checkSearchOptions,
  type Progress,
  type RankedMove,
  type SearchOptions,
  type SearchResult,
  type Summary,
} from "../search/options.js";
import type { Problem } from "../search/problem.js";
import { solveProblem, startClock } from "../search/solve.js";
import { readSwapPuzzle, startOf } from "./game.js";
import { type SwapMove, SwapPosition, type SwapRating, WORTH_OF_A_TILE } from "./reference.js";
import { SwapSearch } from "./reference-search.js";
import { checkGameOptions, OPTION_NAMES, type SwapGameOptions, type SwapInput } from "./rules.js";
import { kernel, SwapSession } from "./wasm.js";

/** About a second. */
const USUAL_WORK: number = 1000 * WORK_PER_MS;
/** With no limit, a game of this many turns goes straight to its proof, since no rule prunes against a beam's score. */
const FEW_TURNS = 6;

/** A line, which may be shorter than the turns. With the goal "clear", its score is its number of moves. */
export interface SwapSummary extends Summary<SwapMove>, SwapRating {}

export interface SwapOptions extends SwapGameOptions, SearchOptions<SwapSummary & Progress> {
  /** With the goal "clear": search only for whether the board can be cleared, and add `winnable` to the result. */
  decide?: boolean;
}

export interface SwapResult extends SwapSummary, SearchResult<RankedMove & { to: Cell; tilesLeft?: number }> {}

/** The best line found for a swap puzzle, and whether it is proven. With no limit given, it takes up to about a second. */
export function solveSwap(input: SwapInput, options?: SwapOptions): SwapResult {
  const settings = checkSwapOptions(options);
  const startedAt = startClock(settings);
  return solveProblem(poseSwap(input, settings), startedAt) as SwapResult;
}

export function checkSwapOptions(given: unknown): SwapOptions {
  const { rules, turns, decide, ...rest } = checkOptionNames(given, OPTION_NAMES);
  return {
    ...checkSearchOptions(rest),
    ...checkGameOptions({ rules, turns }),
    decide: checkDecide(decide, rest.rankMoves),
  };
}

export function poseSwap(input: unknown, options: SwapOptions): Problem {
  const start = startOf(readSwapPuzzle(input, options), options);
  if (options.decide && !start.rules.isWon) throw errorIn("bad-argument", ["decide"], 'needs the goal "clear"');
  return problemOf(start, options, kernel.chooseEngine(options.engine));
}

function problemOf(
  start: SwapPosition,
  options: SwapOptions,
  engine: Engine,
  givenMoves = options.startFrom?.length,
): Problem {
  const enough = options.decide ? 1 - WORTH_OF_A_TILE : undefined;
  return {
    start,
    options,
    engine,
    enough,
    firstBeam: start.turnsLeft <= FEW_TURNS ? 0 : undefined,
    defaultWork: USUAL_WORK,
    openSession: () => new SwapSession(start, givenMoves),
    searchPlainly: (from: SwapPosition) => new SwapSearch(from, enough),
    replay: (cells: readonly Choice[]) => playCells(start, cells),
    summarize({ moves, end }: Played<SwapPosition>, upperBound: number): Summary {
      // A given opening may end in moves that remove nothing, and those add nothing to a score.
      const length = start.rules.isWon ? moves.length : moves.findLastIndex(({ rounds }) => rounds > 0) + 1;
      const summary = summaryOf({ moves: moves.slice(0, length), end });
      return enough ? { ...summary, winnable: summary.won || (upperBound < enough ? false : null) } : summary;
    },
    after: ({ rules, board, turnsLeft }: SwapPosition) =>
      problemOf(new SwapPosition(rules, board, turnsLeft), {}, engine, givenMoves),
  };
}
