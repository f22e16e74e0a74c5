// What is known of a puzzle's lines. There is one best, whoever found it, and it only improves.

import type { Cell, Result } from "../core/types.js";
import { type Game, isProven } from "../games/game.js";
import { goalAt, ratingAt, type Scene, type Step, stepsOf } from "../games/steps.js";
import { isBetter } from "../search/goal.js";
import { type Position, playCells, summaryOf } from "../search/position.js";
import type { Rating, Solved } from "../search/types.js";
import type { Timeline } from "./timeline.js";

export class Lines {
  best: Result | undefined;
  /** The whole line that the last hint was from. It may be the best way on from moves that the best line avoids. */
  hinted: Step[] = [];
  private readonly game: Game;
  private readonly start: Scene;
  private steps: Step[] | undefined;

  constructor(game: Game, start: Scene) {
    this.game = game;
    this.start = start;
  }

  get isProven(): boolean {
    return this.best !== undefined && isProven(this.best);
  }

  get bestSteps(): Step[] {
    this.steps ??= this.best ? [...stepsOf(this.game, this.start, this.best)] : [];
    return this.steps;
  }

  /** Takes a search's result for the whole puzzle, unless it is worse. */
  offer(result: Result): void {
    if (this.isProven || (this.best && isBetter(goalAt(this.start), this.best, result))) return;
    this.best = result;
    this.steps = undefined;
  }

  /** Takes a whole line that has no proof, if it is better. */
  offerLine(cells: readonly Cell[], rating: Rating, positions: number): void {
    if (this.best && !isBetter(goalAt(this.start), rating, this.best)) return;
    const summary = summaryOf(playCells(this.start as Position, cells));
    const engine = this.game.kernel.chooseEngine(undefined);
    const result: Solved = { ...summary, optimal: false, positions, engine, checked: "replayed" };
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
  return ratingAt(line[line.length - 1].after);
}

export function cellsOf(steps: readonly Step[]): Cell[] {
  return steps.map(({ move }) => move.cells[0]);
}
