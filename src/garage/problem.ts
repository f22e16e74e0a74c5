// A checked Garage puzzle, as the shared search takes it.

import { rowsOf } from "../core/columns.js";
import type { Cell, Engine, GroupMove } from "../core/types.js";
import { type Played, type Position, playCells } from "../search/position.js";
import type { Problem } from "../search/problem.js";
import { turnsOf } from "./options.js";
import { startPosition } from "./reference.js";
import { checkSearchSize, lineCount, measureSearch, type SearchSize } from "./size.js";
import type { GarageOptions, GaragePuzzle } from "./types.js";
import { GarageSession } from "./wasm.js";

/** With fewer moves, greedy play is a good enough start. */
const FEWEST_DEEP_MOVES = 4;
/** A line seldom draws on more of the bottom rows than this. */
const LIKELY_ROWS = 400;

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
