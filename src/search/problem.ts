// What a game gives the shared search.

import type { Cell, Engine } from "../core/types.js";
import type { Played, Position } from "./position.js";
import type { Line, Session } from "./session.js";
import type { Limits, Rating, SearchOptions } from "./types.js";

/** The best full line found that begins with certain moves. */
export interface Appraisal {
  /** Each cell is the first of its group. */
  line: Line;
  rating: Rating;
  /** Whether no line that begins so is better. */
  optimal: boolean;
}

/** How a search ended. */
export interface Outcome {
  line: Line;
  optimal: boolean;
  positions: number;
  /** From a survey: one for each of its openings, where it found a line. */
  appraisals?: (Appraisal | undefined)[];
}

/** One puzzle with its options, checked against every limit. */
export interface Problem {
  readonly options: SearchOptions;
  readonly engine: Engine;
  readonly start: Position;
  /**
   * With no limit, a beam of this width (0 for none) finds a line to prune against, and the exact search does the rest.
   * Left out, the two take turns as they do under a limit.
   */
  readonly firstBeam?: number;
  /** How long a proof takes at the very least. Left out where threads would not gain by sharing one. */
  readonly leastProofMs?: number;
  openSession(): Session;
  /** Plays moves from `start` on the reference rules. The end need be exact only in its visible tiles and its worth. */
  replay(cells: readonly Cell[]): Played;
  /** What keeps the reference engine's own search to a reasonable time. It may throw instead, if that is too long. */
  limitsToVerify(): Limits;
  /** The rest of the game from a position that `start` leads to, as a problem of its own. */
  after(position: Position): Problem;
}
