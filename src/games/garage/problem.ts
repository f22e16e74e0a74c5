// A checked Garage puzzle, as the shared search takes it.

import { toPuzzle } from "../../core/columns.js";
import type { Cell, Engine } from "../../core/types.js";
import { type Played, playCells } from "../../search/position.js";
import type { Problem } from "../../search/problem.js";
import type { Limits, Summary } from "../../search/types.js";
import type { GarageSettings } from "./options.js";
import { type GaragePosition, startPosition } from "./reference.js";
import { checkSearchSize, lineCount, measureSearch, type SearchSize } from "./size.js";
import type { GaragePuzzle, Move } from "./types.js";
import { GarageSession } from "./wasm.js";

/** With fewer moves, greedy play is a good enough start, and the search is too short to cut into branches. */
const FEWEST_DEEP_MOVES = 4;
/** The most lines that the exact search ever gets through in a millisecond. */
const MOST_LINES_PER_MS = 1e7;
/** A line seldom draws on more of the bottom rows than this. */
const LIKELY_ROWS = 400;

export class GarageProblem implements Problem<GaragePosition, Summary<Move>> {
  readonly options: GarageSettings;
  readonly engine: Engine;
  readonly firstBeam: number;
  readonly leastProofMs: number | undefined;
  private readonly puzzle: GaragePuzzle;
  private readonly size: SearchSize;
  private position: GaragePosition | undefined;

  constructor(puzzle: GaragePuzzle, options: GarageSettings, engine: Engine) {
    this.puzzle = puzzle;
    this.options = options;
    this.engine = engine;
    this.size = measureSearch(puzzle, options.turns);
    this.firstBeam = this.isDeep ? Math.min(200, Math.ceil(lineCount(this.size) ** 0.3 / 10)) : 0;
    this.leastProofMs = this.isDeep ? lineCount(this.size) / MOST_LINES_PER_MS : undefined;
  }

  get start(): GaragePosition {
    this.position ??= startPosition(this.puzzle, this.options.turns);
    return this.position;
  }

  private get isDeep(): boolean {
    return this.size.moves >= FEWEST_DEEP_MOVES;
  }

  openSession(): GarageSession {
    return new GarageSession(this.puzzle, this.size.moves, { tableBits: this.isDeep ? tableBitsFor(this.size) : 0 });
  }

  replay(cells: readonly Cell[]): Played<GaragePosition> {
    return (
      (this.puzzle.rows.length > 2 * LIKELY_ROWS && this.replayOnLikelyRows(cells)) || playCells(this.start, cells)
    );
  }

  limitsToVerify(): Limits {
    checkSearchSize(this.size, "reference");
    return {};
  }

  summarize({ moves, end }: Played<GaragePosition>): Summary<Move> {
    return { score: end.score, moves };
  }

  after(position: GaragePosition): GarageProblem {
    const { rows, visibleRows } = this.puzzle;
    const rowsInPlay = Math.min(rows.length, visibleRows * Math.max(1, position.turnsLeft));
    return new GarageProblem(toPuzzle(position.board, rowsInPlay), { turns: position.turnsLeft }, this.engine);
  }

  /**
   * The reference copies whole columns, which for thousands of rows would take most of a short time limit. Columns only
   * shrink, so if the garage is still full at the end, the rows that were left out had no part in the line.
   */
  private replayOnLikelyRows(cells: readonly Cell[]): Played<GaragePosition> | undefined {
    const { rows, visibleRows } = this.puzzle;
    const isFull = ({ board }: GaragePosition): boolean => board.columns.every(({ length }) => length >= visibleRows);
    const moves: Move[] = [];
    let end = startPosition({ visibleRows, rows: rows.slice(-LIKELY_ROWS) }, this.options.turns);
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
