import type { GroupMove, Rows } from "../core/types.js";
import type { Progress, SearchOptions, SearchResult, Summary } from "../search/types.js";

export interface GaragePuzzle {
  /** How many of the bottom rows are the garage. Those above wait to fall in. */
  visibleRows: number;
  /** Top row first. A colour is a safe integer from 0 up, and `null` is an empty cell. */
  rows: (number | null)[][];
  /** The puzzle's own number of turns. The option of that name overrides it. */
  turns?: number;
}

/** A puzzle or its text. It is only read. */
export type GarageInput =
  string | { readonly visibleRows: number; readonly rows: Rows<number>; readonly turns?: number };

/** Its score is `cells.length + area`. */
export interface Move extends GroupMove {
  /** Of the bounding box. */
  area: number;
}

export interface GarageProgress extends Summary<Move>, Progress {}

export interface GarageOptions extends SearchOptions<GarageProgress> {
  /** 3 by default. */
  turns?: number;
}

export interface GarageResult extends Summary<Move>, SearchResult {}

export interface GarageTypes {
  input: GarageInput;
  puzzle: GaragePuzzle;
  options: GarageOptions;
  result: GarageResult;
}
