import { boundingBox, toPuzzle } from "../../core/columns.js";
import { count } from "../../core/wording.js";
import type { Stage, View } from "../steps.js";
import { fallsOn, pointsGap, stepsFrom } from "../steps.js";
import { checkTurns } from "./options.js";
import { type GaragePosition, startPosition } from "./reference.js";
import type { GarageTypes } from "./types.js";

export const view: View<GarageTypes> = {
  stepName: "Move",
  answerName: "Optimum",
  legend: "[x] is the group that vanishes, and (x) the rest of its bounding box.",
  prompt: "Pick a group. It scores its size plus the area of its box.",
  begin: (puzzle, { turns }) => stageAt(startPosition(puzzle, checkTurns(turns)), puzzle.rows.length),
};

function stageAt(position: GaragePosition, height: number): Stage<GarageTypes> {
  const { board, score, turnsLeft } = position;
  const stage: Stage<GarageTypes> = {
    board,
    waitingRows: height - board.visibleRows,
    score,
    turnsLeft,
    isOpen: () => position.moves().length > 0,
    stepAt(cell) {
      const move = position.moveAt(cell);
      if (!move) return undefined;
      const box = boundingBox(move.cells);
      return {
        move,
        box,
        reason: `${count(move.cells.length, "tile")} + a ${box.bottom - box.top + 1} × ${box.right - box.left + 1} box`,
        terms: [move.cells.length, move.area],
        shifts: (waitingRows) => fallsOn(board, move.cells, waitingRows),
        after: () => stageAt(position.play(move), height),
      };
    },
    stepsOf: ({ moves }) => stepsFrom(stage, moves),
    question: () => ({ puzzle: toPuzzle(board, height), options: { turns: turnsLeft } }),
    gapBetween: pointsGap,
  };
  return stage;
}
