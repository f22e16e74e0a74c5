import type { Scene, Step } from "../games/steps.js";

/** A line of steps, and a place in it. Scenes never change, so going back is keeping the earlier one. */
export class Timeline {
  private readonly scenes: Scene[];
  private steps: Step[];

  constructor(start: Scene, steps: Step[] = []) {
    this.scenes = [start];
    this.steps = steps;
  }

  get scene(): Scene {
    return this.scenes[this.turn];
  }

  get turn(): number {
    return this.scenes.length - 1;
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

  /** Whether the steps taken so far are how this line begins. */
  follows(line: readonly Step[]): boolean {
    return this.taken.every((step, turn) => isSameStep(step, line[turn]));
  }

  /** A step that is not the upcoming one starts a new line. */
  advance(step: Step): void {
    if (step !== this.upcoming) this.steps = [...this.taken, step];
    this.scenes.push(step.after);
  }

  rewind(turn: number): void {
    this.scenes.length = Math.max(0, turn) + 1;
  }
}

/** For two steps from one scene. */
export function isSameStep(step: Step, other: Step | undefined): boolean {
  const [first, second] = [step.move.cells[0], other?.move.cells[0]];
  return first.row === second?.row && first.col === second.col;
}
