// What is known of a puzzle's lines. There is one best, whoever found it, and it only improves.

import type { Choice, Result } from "../../src/core/types.js";
import { choiceOf, type GamePosition, nameOf, playCells, summaryOf } from "../../src/search/game.js";
import type { Rating, Solved } from "../../src/search/options.js";
import { type Game, isProven } from "../games/game.js";
import { isBetter } from "../games/goal.js";
import type { KnownLine } from "../games/review.js";
import { goalAt, type Scene, type Step, stepsOf } from "../games/steps.js";

export class Lines {
  best: Result | undefined;
  /** Each may be the best way on from moves that the best line avoids. */
  hinted: readonly KnownLine[] = [];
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
    if (this.isProven || (this.best && isBetter(goalAt(this.game, this.start), this.best, result))) return;
    this.best = result;
    this.steps = undefined;
  }

  /** Takes a whole line that has no proof, if it is better. */
  offerLine(cells: readonly Choice[], rating: Rating, positions: number): void {
    if (this.best && !isBetter(goalAt(this.game, this.start), rating, this.best)) return;
    const summary = summaryOf(playCells(this.start as GamePosition, cells));
    const engine = this.game.kernel.chooseEngine(undefined);
    const result: Solved = { ...summary, optimal: false, positions, engine, checked: "replayed" };
    this.offer(result);
  }

  /** For each beginning of these moves, from none to all: the best line that is known to begin so. */
  bestAlong(cells: readonly Choice[]): (KnownLine | undefined)[] {
    const along: (KnownLine | undefined)[] = [];
    const best = this.best ? [{ cells: (this.best as Solved).moves.map(choiceOf), rating: this.best }] : [];
    for (const line of [...best, ...this.hinted]) {
      for (let turn = sharedMoves(line.cells, cells); turn >= 0; turn--) {
        const known = along[turn];
        if (!known || isBetter(goalAt(this.game, this.start), line.rating, known.rating)) along[turn] = line;
      }
    }
    return along;
  }
}

function sharedMoves(one: readonly Choice[], other: readonly Choice[]): number {
  const parting = one.findIndex((choice, turn) => turn === other.length || nameOf(choice) !== nameOf(other[turn]));
  return parting < 0 ? one.length : parting;
}

/** For the steps of a game with a search. */
export function choicesOf(steps: readonly Step[]): Choice[] {
  return steps.map(({ move }) => choiceOf(move as Choice));
}

/** A line of steps, and a place in it. Scenes never change, so going back is keeping the earlier one. */
export class Timeline {
  /** It is replaced, never changed. */
  steps: readonly Step[];
  turn = 0;
  private readonly start: Scene;

  constructor(start: Scene, steps: readonly Step[] = []) {
    this.start = start;
    this.steps = steps;
  }

  get scene(): Scene {
    return this.steps[this.turn - 1]?.after ?? this.start;
  }

  get end(): Scene {
    return this.steps.at(-1)?.after ?? this.start;
  }

  get length(): number {
    return this.steps.length;
  }

  get upcoming(): Step | undefined {
    return this.steps[this.turn];
  }

  get taken(): Step[] {
    return this.steps.slice(0, this.turn);
  }

  /** A step that is not the upcoming one starts a new line. */
  advance(step: Step): void {
    if (step !== this.upcoming) this.steps = [...this.taken, step];
    this.turn++;
  }

  goTo(turn: number): void {
    this.turn = Math.max(0, Math.min(this.length, turn));
  }
}

/** For two steps from one scene. */
export function isSameStep(step: Step, other: Step | undefined): boolean {
  return other !== undefined && nameOf(step.move as Choice) === nameOf(other.move as Choice);
}
