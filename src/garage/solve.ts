// From a Garage puzzle to a problem for the shared search, and its result.

import { rowsOf } from "../core/columns.js";
import type { Cell, Engine, GroupMove } from "../core/types.js";
import { type Played, playCells } from "../search/game.js";
import type { Position } from "../search/position.js";
import type { Problem } from "../search/problem.js";
import { ReferenceSearch } from "../search/reference-search.js";
import { solveProblem, startClock } from "../search/solve.js";
import { checkGarageOptions, type GarageOptions, type GarageResult, turnsOf } from "./options.js";
import { checkColorCount, type GarageInput, type GaragePuzzle } from "./puzzle.js";
import { startPosition } from "./reference.js";
import { checkSearchSize, lineCount, measureSearch, type SearchSize } from "./size.js";
import { readPuzzle } from "./text.js";
import { GarageSession, kernel } from "./wasm.js";

/** With fewer moves, greedy play is a good enough start. */
const FEWEST_DEEP_MOVES = 4;
/** A line seldom draws on more of the bottom rows than this. */
const LIKELY_ROWS = 400;

/** The best score of a Garage puzzle, and the moves that make it. */
export function solveGarage(input: GarageInput, options?: GarageOptions): GarageResult {
  const settings = checkGarageOptions(options);
  const startedAt = startClock(settings);
  return solveProblem(poseGarage(input, settings), startedAt) as GarageResult;
}

/** Reads the puzzle, picks the engine and checks every limit. */
export function poseGarage(input: unknown, options: GarageOptions): GarageProblem {
  const puzzle = readPuzzle(input, options.turns);
  const size = measureSearch(puzzle, turnsOf(options, puzzle));
  const engine = kernel.chooseEngine(options.engine);
  if (options.timeLimitMs === undefined && options.maxPositions === undefined) {
    checkSearchSize(size, options.verify ? "reference" : engine);
  }
  // The wasm engine finds this out as it reads the puzzle.
  if (engine === "reference") checkColorCount(puzzle, size.moves);
  return new GarageProblem(puzzle, options, engine);
}

export class GarageProblem implements Problem {
  readonly options: GarageOptions;
  readonly engine: Engine;
  readonly firstBeam: number;
  private readonly puzzle: GaragePuzzle;
  private readonly turns: number;
  private readonly size: SearchSize;
  private position: Position | undefined;

  constructor(puzzle: GaragePuzzle, options: GarageOptions, engine: Engine) {
    this.puzzle = puzzle;
    this.options = options;
    this.engine = engine;
    this.turns = turnsOf(options, puzzle);
    this.size = measureSearch(puzzle, this.turns);
    this.firstBeam = this.isDeep ? Math.min(200, Math.ceil(lineCount(this.size) ** 0.3 / 10)) : 0;
  }

  get start(): Position {
    this.position ??= startPosition(this.puzzle, this.turns);
    return this.position;
  }

  private get isDeep(): boolean {
    return this.size.moves >= FEWEST_DEEP_MOVES;
  }

  searchPlainly(from: Position): ReferenceSearch {
    return new ReferenceSearch(from);
  }

  openSession(): GarageSession {
    return new GarageSession(this.puzzle, this.size.moves, { tableBits: this.isDeep ? tableBitsFor(this.size) : 0 });
  }

  replay(cells: readonly Cell[]): Played {
    return (
      (this.puzzle.rows.length > 2 * LIKELY_ROWS && this.replayOnLikelyRows(cells)) || playCells(this.start, cells)
    );
  }

  checkVerifiable(): void {
    checkSearchSize(this.size, "reference");
  }

  after({ board, turnsLeft: turns }: Position): GarageProblem {
    const { rows, visibleRows } = this.puzzle;
    const rowsInPlay = rowsOf(board, Math.min(rows.length, visibleRows * Math.max(1, turns)));
    return new GarageProblem({ visibleRows, rows: rowsInPlay as GaragePuzzle["rows"] }, { turns }, this.engine);
  }

  /**
   * The reference copies whole columns, which for thousands of rows would take most of a short time limit. Columns only
   * shrink, so if the garage is still full at the end, the rows that were left out had no part in the line.
   */
  private replayOnLikelyRows(cells: readonly Cell[]): Played | undefined {
    const { rows, visibleRows } = this.puzzle;
    const isFull = ({ board }: Position): boolean => board.columns.every(({ length }) => length >= visibleRows);
    const moves: GroupMove[] = [];
    let end = startPosition({ visibleRows, rows: rows.slice(-LIKELY_ROWS) }, this.turns);
    for (const cell of cells) {
      const move = end.moveAt(cell);
      if (!move) return undefined;
      moves.push(move);
      end = end.play(move);
    }
    return isFull(end) ? { moves, end } : undefined;
  }
}

/** The table of seen positions is sized to the search, which keeps a small one in the processor's cache. */
function tableBitsFor(size: SearchSize): number {
  return Math.max(8, Math.min(20, Math.ceil(Math.log2(lineCount(size) / size.cells / 64))));
}
