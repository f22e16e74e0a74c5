// The start of a collapse game, and the object that plays on from it.

import { type Board, boardOf, countTiles } from "../core/columns.js";
import { errorIn, type Path } from "../core/errors.js";
import { spellingOf } from "../core/tiles.js";
import type { Color, GroupMove, Rows } from "../core/types.js";
import { gameObjectAt, TAP_VIEW, type TapGameObject } from "../search/game-object.js";
import { Position } from "../search/position.js";
import { type CollapseGameOptions, checkGameOptions } from "./options.js";
import { type CollapseInput, type CollapsePuzzle, type Level, MAX_COLLAPSE_ROWS } from "./puzzle.js";
import { type CollapsePosition, countColors, tapRulesOf } from "./reference.js";
import { type Refill, writeOut } from "./refill.js";
import {
  type CollapseRules,
  collapsePresets,
  completeRules,
  DEFAULT_PRESET,
  type PresetName,
  type Rules,
  valueFor,
} from "./rules.js";
import { readCollapsePuzzle } from "./text.js";

/** The wasm engine's tables hold a score in 32 bits. */
export const MAX_SCORE = 1_073_741_824;

export interface CollapseGame extends TapGameObject<CollapsePuzzle, GroupMove, Level> {
  /** Undefined where there is no limit. */
  readonly turnsLeft: number | undefined;
  /** The bonus, or minus the penalty; 0 until the game is over. */
  readonly endScore: number;
  readonly tilesLeft: number;
  /** With the goal "collect": the tiles that are still wanted, in all. */
  readonly missing?: number;
  /** Whether nothing is missing, or the target is reached for good, or, under rules with neither, no tile is left. */
  readonly won: boolean;
}

export function createCollapseGame(input: CollapseInput, options?: CollapseGameOptions): CollapseGame {
  const settings = checkGameOptions(options);
  const puzzle = readCollapsePuzzle(input, settings);
  const given = settings.rules ?? puzzle.rules ?? DEFAULT_PRESET;
  const fields = typeof given === "string" ? collapsePresets[given] : given;
  return gameObjectAt(startOf(puzzle, settings), {
    ...TAP_VIEW,
    rulesAt: (position: CollapsePosition) => rulesAt(position, fields),
  });
}

/** The rules as they were given, less what has been played. */
export function rulesAt(
  { rules, score }: CollapsePosition,
  given: PresetName | CollapseRules,
): PresetName | CollapseRules {
  if (typeof given === "string") return given;
  const { collect, target } = rules.fields;
  return { ...given, ...(collect && { collect }), ...(target !== undefined && { target: target - score }) };
}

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

/** The rules with each colour that they name spelt as the board spells it. */
function speltAsOn(board: Board<Color>, fields: Rules): Rules {
  const { stone, collect } = fields;
  if (stone === undefined && !collect) return fields;
  const colors = [...countColors(board).keys()];
  const spell = (name: Color, path: Path): Color => spellingOf(name, path, colors);
  const wanted = Object.entries(collect ?? {}).map(([name, tiles]) => [
    tiles > 0 ? spell(name, ["rules", "collect", name]) : name,
    tiles,
  ]);
  return {
    ...fields,
    ...(stone !== undefined && { stone: spell(stone, ["rules", "stone"]) }),
    ...(collect && { collect: Object.fromEntries(wanted) }),
  };
}

export function startPosition(
  { visibleRows, rows, refill }: { visibleRows: number; rows: Rows; refill?: Refill },
  fields: Rules,
  turns: number = Number.POSITIVE_INFINITY,
): CollapsePosition {
  const given = boardOf(rows, visibleRows);
  const [board, supply] = refill ? writeOut(given, refill, fields, turns, MAX_COLLAPSE_ROWS) : [given];
  return new Position(tapRulesOf({ ...speltAsOn(board, fields), supply }), board, turns);
}
