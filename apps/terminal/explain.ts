// The reason for a score, step by step.

import { rowsOf, tileAt } from "../../src/core/columns.js";
import type { EngineOptions, Result } from "../../src/core/types.js";
import { GamePosition } from "../../src/search/game.js";
import { shiftsOf } from "../../src/search/game-object.js";
import { cellsRemovedBy } from "../../src/search/position.js";
import { answerOf, type Game } from "../games/game.js";
import {
  describeEnding,
  describePlace,
  describeStep,
  goalAt,
  type Scene,
  type Step,
  stepsOf,
  WORDS,
} from "../games/steps.js";
import { type Drawing, drawBoard, type Screen } from "./draw.js";

/** The paragraphs of an explanation, each made when it is asked for. */
export function* explain(game: Game, start: Scene, steps: Iterable<Step>, screen: Screen): Generator<string> {
  const scores: number[] = [];
  let end = start;
  yield game.legend;
  for (const step of steps) {
    const heading = `${WORDS[game.kind].step} ${scores.push(step.move.score)}`;
    const [{ row, col }] = step.move.cells;
    const choice = (step.swap ? "" : `colour ${tileAt(step.before.board, row, col)} at `) + describePlace(step);
    const [drawing, reason] = [drawStep(step, screen), describeStep(step, true)];
    yield game.kind === "search"
      ? `${heading}: ${choice}\n${drawing}\n  ${reason}`
      : `${heading}: ${reason}\n${drawing}`;
    end = step.after;
  }
  const drawEnd = (reason: string): string =>
    `${reason}\n${drawBoard({ tiles: rowsOf(end.board, end.board.visibleRows) }, screen)}`;
  if (game.kind === "rounds") yield drawEnd(game.ending);
  if (end instanceof GamePosition && end.rules.endScoreOf && end.isOver) {
    yield drawEnd(describeEnding(end));
    if (end.endScore !== 0) scores.push(end.endScore);
  }
  yield wrap(`Score: ${goalAt(game, end).describeTotal(scores)}`, screen.width);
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

/** The explanation of a solved puzzle, which ends with what its judge asks for. */
export function* explainResult(
  game: Game,
  puzzle: unknown,
  options: EngineOptions,
  result: Result,
  screen: Screen,
): Generator<string> {
  const start = game.startOf(puzzle, options);
  yield* explain(game, start, stepsOf(game, start, result), screen);
  const answer = answerOf(game, result, options);
  if (answer !== result.score) yield `The judge's answer:${typeof answer === "number" ? " " : "\n"}${answer}`;
}

/** Only the waiting rows that the step draws on are shown, and only if the game goes on. */
function drawStep(step: Step, screen: Screen): string {
  const { board } = step.before;
  if (step.swap) {
    const draw = (shown: Scene["board"], marks: Partial<Drawing>): string =>
      drawBoard({ tiles: rowsOf(shown, shown.visibleRows), ...marks }, screen);
    const rounds = step.swap.rounds.map(
      ({ before, cells, reason }) => `  ${reason}\n${draw(before, { vanishing: cells })}`,
    );
    return [draw(board, { box: step.box }), ...rounds].join("\n");
  }
  const goesOn = step.after instanceof GamePosition && step.after.turnsLeft > 0;
  const shifts = goesOn && board.waitingRows > 0 ? shiftsOf(step, 0) : [];
  const waitingRows = shifts.reduce((most, { from }) => Math.max(most, -from.row), 0);
  const tiles = rowsOf(board, board.visibleRows + waitingRows);
  return drawBoard({ tiles, waitingRows, vanishing: cellsRemovedBy(step.move), box: step.box }, screen);
}
