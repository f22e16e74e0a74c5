import { countTiles } from "../core/columns.js";
import { errorIn } from "../core/errors.js";
import { MAX_SCORE } from "./limits.js";
import type { CollapsePuzzle } from "./puzzle.js";
import { type CollapsePosition, countColors, startPosition } from "./reference.js";
import { completeRules, valueFor } from "./rules.js";
import type { CollapseGameOptions } from "./types.js";

/** The first position of a checked puzzle under checked options, which override what it holds. */
export function startOf(puzzle: CollapsePuzzle, options: CollapseGameOptions): CollapsePosition {
  const { rules = puzzle.rules, turns = puzzle.turns } = options;
  const start = startPosition(puzzle, completeRules(rules), turns);
  checkScoreRange(start);
  return start;
}

/** It holds on both engines, so that a puzzle is never valid on one host alone. */
function checkScoreRange({ rules: { fields: rules }, board, turnsLeft }: CollapsePosition): void {
  let [byTiles, bestMove, penalty] = [0, 0, 0];
  for (const tiles of countColors(board).values()) {
    let [rate, worst] = [0, 0];
    for (let size = 1; size <= tiles; size++) {
      const isGroup = size >= rules.minGroup && size <= board.visibleRows * board.columns.length;
      const points = isGroup ? valueFor(rules.points, size) : 0;
      rate = Math.max(rate, points / size);
      bestMove = Math.max(bestMove, points);
      worst = Math.max(worst, valueFor(rules.leftPenalty, size));
    }
    byTiles += rate * tiles;
    penalty += worst;
  }
  if (rules.penaltyBy === "total") {
    penalty = 0;
    for (let tiles = countTiles(board); tiles > 0; tiles--)
      penalty = Math.max(penalty, valueFor(rules.leftPenalty, tiles));
  }
  const points = Math.min(byTiles, bestMove && bestMove * turnsLeft) + rules.clearBonus;
  if (Math.max(points, penalty) <= MAX_SCORE) return;
  const field = points > MAX_SCORE ? "points" : "leftPenalty";
  throw errorIn("limit", ["rules", field], "on this board, a score could pass the limit of ±2^30");
}
