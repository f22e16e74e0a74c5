// The one account of a game's moves or rounds, which `--explain`, `replay` and the element all draw from. It runs on the
// reference rules.

import { type Board, countTiles, tileAt } from "../../src/core/columns.js";
import type { Choice, Color, GroupMove, Removal, Result } from "../../src/core/types.js";
import { count, sumOf } from "../../src/core/wording.js";
import { GamePosition } from "../../src/search/game.js";
import type { Rating, Solved } from "../../src/search/options.js";
import type { Explanation, FirstRound, Game, Obstacle, SearchGame } from "./game.js";
import { type GoalWording, POINTS_WORDING } from "./goal.js";

/** What a step is called in each kind of game, and what a proven score is. */
export const WORDS: Record<Game["kind"], { step: string; answer: string }> = {
  search: { step: "Move", answer: "Optimum" },
  rounds: { step: "Round", answer: "Answer" },
};

/** A board, and the score so far. In a game with a search it is a `GamePosition`. */
export interface Scene {
  readonly board: Board<Color>;
  readonly score: number;
}

/** A move or a round. */
export interface Step<At extends Scene = Scene> extends Explanation {
  /** The `cells` of a swap are the two that change places. */
  move: Removal & Partial<Choice>;
  before: At;
  after: At;
}

/** Whether a player can move. */
export function isOpen(scene: Scene): boolean {
  return scene instanceof GamePosition && !scene.isOver;
}

/** A game that plays itself only counts points. */
export function goalAt(game: Game, scene: Scene): GoalWording {
  return game.kind === "search" ? game.goalAt(scene as GamePosition) : POINTS_WORDING;
}

/** Of a game that ends here. */
export function ratingAt(scene: Scene): Rating {
  return scene instanceof GamePosition ? scene.rating : { score: scene.score };
}

/** The move that a player makes by choosing a cell. */
export function stepAt<At extends GamePosition>(game: SearchGame, before: At, cell: Choice): Step<At> | undefined {
  const move = before.moveAt(cell);
  if (!move) return undefined;
  const explanation = game.explain(move, before);
  const { cells } = explanation.swap ?? (move as GroupMove);
  return { move: { ...move, cells }, before, after: before.play(move), ...explanation };
}

/** Such as "row 3, column 2", or "row 3, column 2 with row 3, column 3" for a swap. */
export function describePlace({ move, swap }: Step): string {
  return (swap?.cells ?? move.cells.slice(0, 1)).map(({ row, col }) => `row ${row}, column ${col}`).join(" with ");
}

/** The steps of a player's moves, which must be legal. */
export function* stepsFrom(
  game: SearchGame,
  start: GamePosition,
  cells: readonly Choice[],
): Generator<Step<GamePosition>> {
  let before = start;
  for (const cell of cells) {
    const step = stepAt(game, before, cell) as Step<GamePosition>;
    yield step;
    before = step.after;
  }
}

/** The steps of a result for the game that begins with this scene. */
export function stepsOf(game: Game, start: Scene, result: Result): Iterable<Step> {
  return game.kind === "search"
    ? stepsFrom(game, start as GamePosition, (result as Solved).moves)
    : roundsFrom(start as FirstRound);
}

function* roundsFrom(start: FirstRound): Generator<Step> {
  let before: Scene = start;
  for (const { cells, after: board } of start.rounds()) {
    const after = { board, score: before.score + cells.length };
    yield {
      move: { cells, score: cells.length },
      before,
      after,
      reason: cells.length > 1 ? `${cells.length} tiles vanish` : "1 tile vanishes",
    };
    before = after;
  }
}

/** Such as "6 tiles + a 3 × 2 box = 12", with "6 + 6 = " before the score if `showsTerms`. */
export function describeStep({ reason, terms, move }: Step, showsTerms = false): string {
  return terms ? `${reason} = ${showsTerms ? sumOf(terms) : move.score}` : reason;
}

/** Why a game that ends here does, and with what bonus or penalty. */
export function describeEnding({ rules, board, endScore, turnsLeft }: GamePosition): string {
  if (rules.isFinished) return "Nothing is missing";
  const tiles = countTiles(board);
  if (tiles === 0) return `The board is clear${endScore > 0 ? `, for a bonus of ${endScore}` : ""}`;
  const penalty = endScore < 0 ? `, for a penalty of ${-endScore}` : "";
  const staying = `${count(tiles, "tile")} ${tiles === 1 ? "stays" : "stay"}`;
  return `No ${turnsLeft === 0 ? "turn" : "move"} is left, and ${staying}${penalty}`;
}

/** Why a choice is no move, in a game that goes on. Blank for a tap on an empty cell. */
export function describeRefusal(position: GamePosition, choice: Choice, obstacle: Obstacle | undefined): string {
  const { row, col, to } = choice;
  if (to) return `No swap: row ${row}, column ${col} ${position.faultOf(choice)}.`;
  const tile = tileAt(position.board, row, col);
  if (tile === undefined) return "";
  return tile === obstacle?.color
    ? "A stone breaks when a group beside it is taken."
    : "That group is too small to take.";
}
