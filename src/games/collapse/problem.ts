// A checked collapse puzzle, as the shared search takes it.

import type { Cell, Engine } from "../../core/types.js";
import { type Played, Position, playCells } from "../../search/position.js";
import type { Problem } from "../../search/problem.js";
import type { Limits } from "../../search/types.js";
import type { CollapsePosition } from "./reference.js";
import type { CollapseOptions } from "./types.js";
import { CollapseSession } from "./wasm.js";

/** About a second's work for wasm. It is a power of four, at which one of the schedule's tournaments ends. */
const WASM_POSITIONS = 4_194_304;
/** The same for the reference, in cells: it floods the whole board at every position. */
const REFERENCE_CELLS = 2_500_000;
/** With no time limit, `verify` gives the reference this many times as long. */
const PATIENCE = 10;

export class CollapseProblem implements Problem {
  readonly start: CollapsePosition;
  readonly options: CollapseOptions;
  readonly engine: Engine;

  constructor(start: CollapsePosition, options: CollapseOptions, engine: Engine) {
    this.start = start;
    this.engine = engine;
    const isLimited = options.timeLimitMs !== undefined || options.maxPositions !== undefined;
    const maxPositions = engine === "wasm" ? WASM_POSITIONS : this.referencePositions;
    this.options = isLimited ? options : { ...options, maxPositions };
  }

  private get referencePositions(): number {
    const { columns, visibleRows } = this.start.board;
    return Math.ceil(REFERENCE_CELLS / Math.max(16, columns.length * visibleRows));
  }

  openSession(): CollapseSession {
    return new CollapseSession(this.start);
  }

  replay(cells: readonly Cell[]): Played {
    return playCells(this.start, cells);
  }

  limitsToVerify(): Limits {
    return { maxPositions: PATIENCE * this.referencePositions };
  }

  after({ rules, board, turnsLeft }: CollapsePosition): CollapseProblem {
    return new CollapseProblem(new Position(rules, board, turnsLeft), {}, this.engine);
  }
}
