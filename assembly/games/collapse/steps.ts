// The line that is being annealed, as a gap buffer, so that a change costs no more in a long line than in a short one.
//
//   | steps that the sweep has played |  gap  | steps to come | the last position | guard | a try's steps |
//   ^ 0                                       ^ head          ^ end

import { copyVectors, reserve } from "../../kernel/memory";

/** A try that has not rejoined the line after this many moves is given up. */
export const LONGEST_TRY: i32 = 200;
const STEP_BYTES: usize = 32;

/** A position, and the move that is played from it. */
@unmanaged
@final
export class Step {
  /** Of the set of tiles that are left. */
  hash: u64 = 0;
  /** The points so far or, for a step to come, what the rest of the line adds to its worth. */
  score: f64 = 0;
  tilesLeft: i32 = 0;
  /** The identity of a tile in the move. */
  tap: i32 = 0;
  /** Only for a step that the sweep has played. */
  cell: i32 = 0;
}

let steps: usize = 0;
export let head: i32 = 0;
export let end: i32 = 0;
/** Of the whole line. */
export let worth: f64 = 0;

export function reserveSteps(mostMoves: i32): void {
  end = mostMoves;
  steps = reserve(<usize>(end + 3 + LONGEST_TRY) * STEP_BYTES);
  stepAt(end + 1).tilesLeft = -1;
}

/** @inline */
export function stepAt(index: i32): Step {
  return changetype<Step>(steps + <usize>index * STEP_BYTES);
}

/** @inline */
export function firstOfTry(): i32 {
  return end + 2;
}

export function takeHead(): Step {
  return stepAt(head++);
}

/** The steps to come become `moves` steps from `first` on, and the position after them takes the place of `last`. */
export function splice(first: i32, moves: i32, last: i32, newWorth: f64): void {
  worth = newWorth;
  head = last - moves;
  for (let index = moves; index >= 0; index--) {
    const step = stepAt(head + index);
    copyVectors(changetype<usize>(step), changetype<usize>(stepAt(first + index)), STEP_BYTES);
    step.score = worth - step.score;
  }
}
