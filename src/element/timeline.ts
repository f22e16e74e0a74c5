import type { Stage, Step } from "../games/steps.js";

/** A line of steps, and a place in it. Stages never change, so going back is keeping the earlier one. */
export class Timeline {
  private readonly stages: Stage[];
  private steps: Step[];

  constructor(start: Stage, steps: Step[] = []) {
    this.stages = [start];
    this.steps = steps;
  }

  get stage(): Stage {
    return this.stages[this.turn];
  }

  get turn(): number {
    return this.stages.length - 1;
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
    this.stages.push(step.after());
  }

  rewind(turn: number): void {
    this.stages.length = Math.max(0, turn) + 1;
  }
}

/** For two steps from one stage. */
export function isSameStep(step: Step, other: Step | undefined): boolean {
  const [first, second] = [step.move.cells[0], other?.move.cells[0]];
  return first.row === second?.row && first.col === second.col;
}
