// From a collapse puzzle to a problem for the shared search, and its result.

import { MOVE_WORK, WORK_PER_MS } from "../core/clock.js";
import { countTiles } from "../core/columns.js";
import { errorIn } from "../core/errors.js";
import type { Cell, Engine } from "../core/types.js";
import { withCommas } from "../core/wording.js";
import { type Played, playCells, summaryOf } from "../search/game.js";
import { Position } from "../search/position.js";
import type { Problem } from "../search/problem.js";
import { ReferenceSearch } from "../search/reference-search.js";
import { solveProblem, startClock } from "../search/solve.js";
import { tournament } from "../search/tournament.js";
import { suitsAnnealing } from "./evaluation.js";
import { startOf } from "./game.js";
import { type CollapseOptions, type CollapseResult, type CollapseSummary, checkCollapseOptions } from "./options.js";
import type { CollapseInput, CollapsePuzzle } from "./puzzle.js";
import { type CollapsePosition, countColors, tapRulesOf } from "./reference.js";
import { readCollapsePuzzle } from "./text.js";
import { CollapseSession, kernel } from "./wasm.js";

/** About a second. */
const USUAL_WORK: number = 1200 * WORK_PER_MS;
const USUAL_GROUP = 4;
/** No limit can cut short the replay of a line, which takes longer for each colour that is to be collected. */
const MOST_MOVES = 204_800;
const MOST_COLOR_MOVES = 1_000_000;

/** The best line found for a collapse puzzle, and whether it is proven. With no limit given, it takes about a second. */
export function solveCollapse(input: CollapseInput, options?: CollapseOptions): CollapseResult {
  const settings = checkCollapseOptions(options);
  const startedAt = startClock(settings);
  return solveProblem(poseCollapse(readCollapsePuzzle(input, settings), settings), startedAt) as CollapseResult;
}

/** Picks the engine and checks every limit. */
export function poseCollapse(puzzle: CollapsePuzzle, options: CollapseOptions): CollapseProblem {
  const start = startOf(puzzle, options);
  const colors = Object.keys(start.rules.fields.collect ?? {}).length;
  const most = Math.min(MOST_MOVES, Math.floor(MOST_COLOR_MOVES / colors));
  if (mostMovesOf(start) > most)
    throw errorIn("limit", ["turns"], `under these rules a search takes games of up to ${withCommas(most)} moves`);
  return new CollapseProblem(start, options, kernel.chooseEngine(options.engine));
}

export class CollapseProblem implements Problem {
  readonly start: CollapsePosition;
  readonly options: CollapseOptions;
  readonly engine: Engine;
  readonly deepensTo?: number;
  readonly enough?: number;
  /** Under the rules as they were given. */
  private readonly asked: CollapsePosition;

  constructor(start: CollapsePosition, options: CollapseOptions, engine: Engine) {
    this.asked = start;
    this.engine = engine;
    this.options = options;
    const { goal, minGroup, target } = start.rules.fields;
    this.start = options.decide && target === undefined ? forWinningAlone(start) : start;
    if (options.decide) this.enough = target ?? 0;
    else if (goal === "collect" || (goal === "clear" && minGroup === 1)) this.deepensTo = -mostMovesOf(start);
    // Where tiles can be stranded, the bound hardly falls, and each iteration would only repeat the last.
    else if (goal === "clear") this.deepensTo = Number.POSITIVE_INFINITY;
  }

  /** What is left of the usual work once a line has been checked, which on the tallest boards takes all of it. */
  get defaultWork(): number {
    const moves = Math.min(this.start.turnsLeft, countTiles(this.start.board) / USUAL_GROUP);
    return Math.max(USUAL_WORK / 10, USUAL_WORK - moves * MOVE_WORK);
  }

  searchPlainly(from: Position): ReferenceSearch {
    return new ReferenceSearch(from, this.enough);
  }

  openSession(): CollapseSession {
    return new CollapseSession(this.start, suitsAnnealing(this.start) ? { plan: tournament } : {});
  }

  replay(cells: readonly Cell[]): Played {
    return playCells(this.start, cells);
  }

  summarize(played: Played<CollapsePosition>, upperBound: number): CollapseSummary {
    const { asked, options } = this;
    const summary = summaryOf(options.decide ? playCells(asked, played.moves) : played) as CollapseSummary;
    const isRuledOut = upperBound < (this.enough ?? Number.NEGATIVE_INFINITY);
    if (asked.rules.fields.goal !== "score") {
      const proven = isRuledOut ? Number.POSITIVE_INFINITY : -upperBound;
      summary.lowerBound = Math.max(fewestMovesOf(asked), Math.min(proven, mostMovesOf(asked) + 1));
    }
    if (options.decide) summary.winnable = summary.won || (isRuledOut ? false : null);
    return summary;
  }

  after({ rules, board, turnsLeft }: CollapsePosition): CollapseProblem {
    return new CollapseProblem(new Position(rules, board, turnsLeft), {}, this.engine);
  }
}

function mostMovesOf({ rules, board, turnsLeft }: CollapsePosition): number {
  return Math.min(turnsLeft, Math.floor(countTiles(board) / rules.fields.minGroup));
}

/** Each colour that is needed takes a move, but for stones. */
function fewestMovesOf({ rules, board }: CollapsePosition): number {
  const { collect, stone } = rules.fields;
  const needed = collect ? Object.keys(collect).filter((color) => collect[color] > 0) : [...countColors(board).keys()];
  return Math.max(Math.sign(needed.length), needed.filter((color) => String(color) !== String(stone)).length);
}

/** The same game with moves that count for nothing, so that every line that wins is worth 0, and every other less. */
export function forWinningAlone({ rules, board, turnsLeft }: CollapsePosition): CollapsePosition {
  const goal = rules.fields.collect ? "collect" : "clear";
  const fields = { ...rules.fields, goal, points: [0], clearBonus: 0, leftPenalty: [0], penaltyBy: "color" } as const;
  return new Position(tapRulesOf(fields), board, turnsLeft);
}
