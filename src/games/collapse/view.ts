import { toPuzzle } from "../../core/columns.js";
import type { Cell, GroupMove } from "../../core/types.js";
import { count } from "../../core/wording.js";
import type { Rating } from "../../search/types.js";
import { fallsOn, type Gap, pointsGap, type Shift, type Stage, stepsFrom, type View } from "../steps.js";
import { turnsLeftOf } from "./game.js";
import type { CollapsePosition } from "./reference.js";
import { startOf } from "./start.js";
import type { CollapseOptions, CollapseTypes } from "./types.js";

export const view: View<CollapseTypes> = {
  stepName: "Move",
  answerName: "Optimum",
  legend: "[x] is the group that vanishes.",
  prompt: "Pick a group of one colour.",
  begin: (puzzle, options) => stageAt(startOf(puzzle, options), puzzle.rows.length, options.rules),
};

function stageAt(position: CollapsePosition, height: number, rules: CollapseOptions["rules"]): Stage<CollapseTypes> {
  const { board, score } = position;
  const isToClear = position.rules.goal === "clear";
  const turnsLeft = turnsLeftOf(position);
  const stage: Stage<CollapseTypes> = {
    board,
    waitingRows: height - board.visibleRows,
    score,
    turnsLeft,
    isToClear,
    isOpen: () => position.moves().length > 0,
    stepAt(cell) {
      const move = position.moveAt(cell);
      if (!move) return undefined;
      const tiles = count(move.cells.length, "tile");
      return {
        move,
        reason: isToClear
          ? `${tiles}, leaving ${position.tilesLeft - move.cells.length}`
          : `${tiles} for ${count(move.score, "point")}`,
        shifts: (waitingRows) => shiftsOf(position, move, waitingRows),
        after: () => stageAt(position.play(move), height, rules),
      };
    },
    stepsOf: ({ moves }) => stepsFrom(stage, moves),
    question: () => ({ puzzle: toPuzzle(board, height), options: { rules, turns: turnsLeft } }),
    ending: () => ({ reason: describeEnding(position), score: position.endScore }),
    gapBetween: isToClear ? movesGap : (best, other) => ({ ...pointsGap(best, other), tiles: 0 }),
  };
  return stage;
}

/** The tiles that fall, and those that slide left as columns close. */
function shiftsOf({ board, rules }: CollapsePosition, { cells }: GroupMove, waitingRows: number): Shift[] {
  const falls = fallsOn(board, cells, waitingRows);
  const goneFrom = (col: number): number => cells.filter((cell) => cell.col === col).length;
  const emptied = [...new Set(cells.map(({ col }) => col))].filter(
    (col) => goneFrom(col) === board.columns[col].length,
  );
  if (rules.columns === "stay" || emptied.length === 0) return falls;

  const origins = new Map(falls.map(({ from, to }): [string, Cell] => [`${to.row},${to.col}`, from]));
  return board.columns.flatMap((tiles, col) => {
    const slide = emptied.filter((each) => each < col).length;
    const shown = Math.min(tiles.length - goneFrom(col), board.visibleRows + waitingRows);
    return Array.from({ length: shown }, (_, level) => board.visibleRows - 1 - level)
      .map((row) => ({ from: origins.get(`${row},${col}`) ?? { row, col }, to: { row, col: col - slide } }))
      .filter(({ from, to }) => slide > 0 || from.row !== to.row);
  });
}

function describeEnding({ tilesLeft, endScore, turnsLeft }: CollapsePosition): string {
  if (tilesLeft === 0) return `The board is clear${endScore > 0 ? `, for a bonus of ${endScore}` : ""}`;
  const penalty = endScore < 0 ? `, for a penalty of ${-endScore}` : "";
  return `No ${turnsLeft === 0 ? "turn" : "move"} is left, and ${count(tilesLeft, "tile")} ${tilesLeft === 1 ? "stays" : "stay"}${penalty}`;
}

/** Tiles come first. A line that leaves more may well have fewer moves, which is no gain. */
function movesGap(best: Rating, other: Rating): Gap {
  const tiles = (other.tilesLeft ?? 0) - (best.tilesLeft ?? 0);
  const moves = other.score - best.score;
  return {
    isWorse: tiles > 0 || (tiles === 0 && moves > 0),
    score: Math.max(0, moves),
    tiles,
    words: tiles > 0 ? count(tiles, "tile") : count(moves, "move"),
  };
}
