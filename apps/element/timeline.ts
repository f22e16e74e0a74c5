import type { Scene, Step } from "../games/steps.js";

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
  const [first, second] = [step.move.cells[0], other?.move.cells[0]];
  return first.row === second?.row && first.col === second.col;
}
