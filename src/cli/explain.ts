// The reason for a score, step by step.

import { rowsOf, tileAt } from "../core/columns.js";
import type { EngineOptions, Result } from "../core/types.js";
import { sumOf } from "../core/wording.js";
import type { Game } from "../games/game.js";
import { isSearchGame } from "../games/game.js";
import type { Stage, Step } from "../games/steps.js";
import { describeStep } from "../games/steps.js";
import { drawBoard, type Screen } from "./draw.js";

/** The paragraphs of an explanation, each made when it is asked for. */
export function* explain(game: Game, start: Stage, steps: Iterable<Step>, screen: Screen): Generator<string> {
  const { legend, stepName } = game.view;
  const scores: number[] = [];
  let stage = start;
  yield legend;
  for (const step of steps) {
    const next = step.after();
    const heading = `${stepName} ${scores.push(step.move.score)}`;
    const drawing = drawStep(stage, step, next.turnsLeft !== 0, screen);
    if (isSearchGame(game)) {
      const [{ row, col }] = step.move.cells;
      const choice = `colour ${tileAt(stage.board, row, col)} at row ${row}, column ${col}`;
      yield `${heading}: ${choice}\n${drawing}\n  ${describeStep(step, true)}`;
    } else {
      yield `${heading}: ${describeStep(step, true)}\n${drawing}`;
    }
    stage = next;
  }
  const ending = stage.isOpen() ? undefined : stage.ending?.();
  if (ending) yield `${ending.reason}\n${drawBoard({ tiles: rowsOf(stage.board, stage.board.visibleRows) }, screen)}`;
  yield wrap(`Score: ${sumOf(ending?.score ? [...scores, ending.score] : scores)}`, screen.width);
}

/** Breaks a sum before a sign. */
function wrap(sum: string, width: number): string {
  const [first, ...terms] = sum.split(/(?= [-+=] )/);
  const lines = [first];
  for (const term of terms) {
    if (lines[lines.length - 1].length + term.length <= width) lines[lines.length - 1] += term;
    else lines.push(` ${term}`);
  }
  return lines.join("\n");
}

/** The explanation of a solved puzzle. */
export function explainResult(
  game: Game,
  puzzle: unknown,
  options: EngineOptions,
  result: Result,
  screen: Screen,
): Generator<string> {
  const start = game.view.begin(puzzle, options);
  return explain(game, start, start.stepsOf(result), screen);
}

/** Only the waiting rows that the step draws on are shown, and only if the game goes on. */
function drawStep({ board, waitingRows: available }: Stage, step: Step, goesOn: boolean, screen: Screen): string {
  const shifts = goesOn && available > 0 ? step.shifts(0) : [];
  const waitingRows = shifts.reduce((most, { from }) => Math.max(most, -from.row), 0);
  const tiles = rowsOf(board, board.visibleRows + waitingRows);
  return drawBoard({ tiles, waitingRows, vanishing: step.move.cells, box: step.box }, screen);
}
