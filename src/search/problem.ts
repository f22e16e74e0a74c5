// What a game gives the shared search.

import type { Choice, Engine } from "../core/types.js";
import type { GamePosition, Played } from "./game.js";
import type { SearchOptions, Summary } from "./options.js";
import type { Session } from "./session.js";
import type { PlainSearch } from "./state.js";

/** One puzzle with its options, checked against every limit. */
export interface Problem {
  readonly options: SearchOptions;
  readonly engine: Engine;
  readonly start: GamePosition;
  /**
   * With no limit, a beam of this width (0 for none) finds a line to prune against, and the exact search does the rest.
   * Left out, the two take turns as they do under a limit.
   */
  readonly firstBeam?: number;
  /** The budget of a call that gives no limit. Left out, such a call goes on to the proof. */
  readonly defaultWork?: number;
  /**
   * Asks for iterative deepening, which goes on while the upper bound is at least this. With `Infinity`, one iteration
   * finds a first bound.
   */
  readonly deepensTo?: number;
  /** If given, the search only asks whether some line is worth this much, and stops at the first that is. */
  readonly enough?: number;
  openSession(): Session;
  /** The reference engine's search, from `start` or a position that it leads to. */
  searchPlainly(from: GamePosition): PlainSearch;
  /** Plays moves from `start` on the reference rules. The end need be exact only in its visible tiles and its worth. */
  replay(cells: readonly Choice[]): Played;
  /** What a result tells of a full line, if that is more than usual. No line is worth more than `upperBound`. */
  summarize?(played: Played, upperBound: number): Summary;
  /** Throws if the reference engine's own search would take too long, where no budget bounds it. */
  checkVerifiable?(): void;
  /** The rest of the game from a position that `start` leads to, as a problem of its own. */
  after(position: GamePosition): Problem;
}
