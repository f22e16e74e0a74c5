// What is known of a puzzle's lines. There is one best, whoever found it, and it only improves.

import type { Cell, Result } from "../core/types.js";
import { type Game, isProven, type SearchGame } from "../games/game.js";
import { finalRating, type Stage, type Step } from "../games/steps.js";
import type { Rating, SearchResult, Summary } from "../search/types.js";
import type { Timeline } from "./timeline.js";

export class Lines {
  best: Result | undefined;
  /** The whole line that the last hint was from. It may be the best way on from moves that the best line avoids. */
  hinted: Step[] = [];
  private readonly game: Game;
  private readonly start: Stage;
  private steps: Step[] | undefined;

  constructor(game: Game, start: Stage) {
    this.game = game;
    this.start = start;
  }

  get isProven(): boolean {
    return this.best !== undefined && isProven(this.game, this.best);
  }

  get bestSteps(): Step[] {
    this.steps ??= this.best ? [...this.start.stepsOf(this.best)] : [];
    return this.steps;
  }

  /** Takes a search's result for the whole puzzle, unless it is worse. */
  offer(result: Result): void {
    if (this.isProven || (this.best && this.start.gapBetween(this.best, result).isWorse)) return;
    this.best = result;
    this.steps = undefined;
  }

  /** Takes a whole line that has no proof, if it is better. */
  offerLine(cells: readonly Cell[], rating: Rating, positions: number): void {
    if (this.best && !this.start.gapBetween(rating, this.best).isWorse) return;
    const { puzzle, options } = this.start.question();
    const problem = (this.game as SearchGame).pose(puzzle, { ...options, timeLimitMs: Number.POSITIVE_INFINITY });
    const result: Summary & SearchResult = {
      ...problem.summarize(problem.replay(cells)),
      optimal: false,
      positions,
      engine: problem.engine,
      checked: "replayed",
    };
    this.offer(result);
  }

  /** The best whole line that begins with the player's moves, or none. */
  bestThrough(own: Timeline): Step[] {
    const known = [this.bestSteps, this.hinted].filter((line) => line.length > 0 && own.follows(line));
    // No line is better than the best, so it comes first.
    return known[0] ?? [];
  }
}

export function ratingOf(line: readonly Step[]): Rating {
  return finalRating(line[line.length - 1].after());
}

export function cellsOf(steps: readonly Step[]): Cell[] {
  return steps.map(({ move }) => move.cells[0]);
}
