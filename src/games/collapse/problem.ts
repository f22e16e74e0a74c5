// A checked collapse puzzle, as the shared search takes it.

import { countTiles } from "../../core/columns.js";
import type { Cell, Engine } from "../../core/types.js";
import { type Played, Position, playCells } from "../../search/position.js";
import type { Problem } from "../../search/problem.js";
import { MOVE_WORK, WORK_PER_MS } from "../../search/work.js";
import type { CollapsePosition } from "./reference.js";
import type { CollapseOptions } from "./types.js";
import { CollapseSession } from "./wasm.js";

/** About a second. */
const USUAL_WORK: number = 1200 * WORK_PER_MS;
const USUAL_GROUP = 4;

export class CollapseProblem implements Problem {
  readonly start: CollapsePosition;
  readonly options: CollapseOptions;
  readonly engine: Engine;

  constructor(start: CollapsePosition, options: CollapseOptions, engine: Engine) {
    this.start = start;
    this.engine = engine;
    this.options = options;
  }

  /** What is left of the usual work once a line has been checked, which on the tallest boards takes all of it. */
  get defaultWork(): number {
    const moves = Math.min(this.start.turnsLeft, countTiles(this.start.board) / USUAL_GROUP);
    return Math.max(USUAL_WORK / 10, USUAL_WORK - moves * MOVE_WORK);
  }

  openSession(): CollapseSession {
    return new CollapseSession(this.start);
  }

  replay(cells: readonly Cell[]): Played {
    return playCells(this.start, cells);
  }

  after({ rules, board, turnsLeft }: CollapsePosition): CollapseProblem {
    return new CollapseProblem(new Position(rules, board, turnsLeft), {}, this.engine);
  }
}
