import type { Board } from "../../core/columns.js";
import type { Stage, Step, View } from "../steps.js";
import { fallsOn, pointsGap } from "../steps.js";
import { roundsOf, startBoard, wordsOf } from "./reference.js";
import { checkTraceable, isSmall } from "./size.js";
import type { Friends4Types } from "./types.js";

export const view: View<Friends4Types> = {
  stepName: "Round",
  answerName: "Answer",
  legend: "[x] is a tile in a 2 × 2 square of one colour.",
  checkSize: checkTraceable,
  begin: (rows) => stageAt(startBoard(rows), 0),
};

function stageAt(board: Board<string>, score: number): Stage<Friends4Types> {
  return {
    board,
    waitingRows: 0,
    score,
    isOpen: () => false,
    stepAt: () => undefined,
    stepsOf: () => roundsFrom(board, score),
    question() {
      const puzzle = wordsOf(board);
      return { puzzle, options: { trace: isSmall(puzzle) } };
    },
    ending: () => ({ reason: "No square is left", score: 0 }),
    gapBetween: pointsGap,
  };
}

function* roundsFrom(start: Board<string>, scoreBefore: number): Generator<Step> {
  let score = scoreBefore;
  for (const { before, cells, after } of roundsOf(start)) {
    score += cells.length;
    const stage = stageAt(after, score);
    yield {
      move: { cells, score: cells.length },
      reason: `${cells.length} tiles vanish`,
      shifts: () => fallsOn(before, cells, 0),
      after: () => stage,
    };
  }
}
