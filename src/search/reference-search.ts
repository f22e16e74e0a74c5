// The reference engine's search: it tries every line, best-scoring move first, with no pruning.

import type { Cell, GroupMove } from "../core/types.js";
import type { Position } from "./position.js";
import { type Line, NO_LINE } from "./session.js";

/** A position on the way to the line being tried. */
interface Frame {
  position: Position;
  moves: GroupMove[];
  /** How many of its moves have been taken. */
  taken: number;
}

export class ReferenceSearch {
  best: Line = NO_LINE;
  positions = 0;
  private readonly frames: Frame[] = [];

  /** Plays the first line to its end, so that there always is a best one. */
  constructor(start: Position) {
    this.enter(start);
    while (this.best === NO_LINE) this.step();
  }

  get isDone(): boolean {
    return this.frames.length === 0;
  }

  /** The share of all lines that have been tried, taking each move of a position to have an equal part. */
  get progress(): number {
    return this.frames.reduceRight((done, { moves, taken }) => (taken - 1 + done) / moves.length, 1);
  }

  /** Plays one move. Returns whether the search has ended. */
  step(): boolean {
    const frame = this.frames[this.frames.length - 1];
    this.positions++;
    this.enter(frame.position.play(frame.moves[frame.taken++]));
    return this.isDone;
  }

  private enter(position: Position): void {
    const moves = position.moves().sort((a, b) => b.score - a.score);
    if (moves.length > 0 && position.turnsLeft > 1) {
      this.frames.push({ position, moves, taken: 0 });
      return;
    }
    if (moves.length === 0) this.consider(position.worth, []);
    for (const last of moves) this.consider(position.worthAfter(last), [last]);
    while (!this.isDone && this.frames.at(-1)?.taken === this.frames.at(-1)?.moves.length) this.frames.pop();
  }

  private consider(worth: number, ending: Cell[]): void {
    if (worth <= this.best.worth) return;
    this.best = { worth, cells: [...this.frames.map(({ moves, taken }) => moves[taken - 1]), ...ending] };
  }
}
