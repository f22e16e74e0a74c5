// What a search has found, on either engine and on any number of threads.

import type { Choice } from "../core/types.js";
import type { Rating } from "./options.js";

/** What an engine finds: a worth, and what names each move. While there is no line, the worth is minus infinity. */
export interface Line {
  worth: number;
  cells: Choice[];
}

export const NO_LINE: Line = { worth: Number.NEGATIVE_INFINITY, cells: [] };

/** What the search of one opening found, in a multi-line search. */
export interface Finding {
  opening: number;
  /**
   * The searches of one sweep had equal budgets, so their lines can be compared. Infinite for a search outside the
   * sweeps.
   */
  sweep: number;
  /** A whole line, of which each cell is the first of its group. Left out if none better was found. */
  found?: { line: Line; rating: Rating };
  /** Whether no line that begins with the opening is better. */
  optimal: boolean;
}

/** What a search shows of itself between slices. */
export interface SearchState {
  readonly best: Line;
  readonly positions: number;
  /** In the units of core/clock.ts. */
  readonly work: number;
  /** A rough share of the exact search that is done, from 0 to 1. */
  readonly progress: number;
  /** No line is worth more. Left out where that is not known. */
  readonly upperBound?: number;
  readonly findings?: readonly Finding[];
}

/** How a search ended or how it stands, as plain data. */
export interface Outcome extends SearchState {
  /** Whether the search is over: no line is better, or it is known whether one is worth enough. */
  readonly optimal: boolean;
}

export function outcomeOf(state: SearchState, optimal: boolean): Outcome {
  const { best, positions, work, progress, upperBound, findings } = state;
  return { best, positions, work, progress, upperBound, findings, optimal };
}

/** A search on the reference engine. It has a line from the start. */
export interface PlainSearch extends SearchState {
  best: Line;
  readonly isDone: boolean;
  readonly isProven: boolean;
  /** Does a little work. Returns whether the search has ended. */
  step(): boolean;
}
