export type Engine = "wasm" | "reference";

/** What the reference engine confirmed: it played the moves, or it solved the puzzle again, or neither. */
export type Checked = "replayed" | "solved" | "none";

/** Counted from 0 at the top left of the visible board. */
export interface Cell {
  row: number;
  col: number;
}

/** What names a move: a cell or, for a swap, two. */
export interface Choice extends Cell {
  to?: Cell;
}

/** All that the shared search knows of a move. Each game has a type of its own. */
export interface AnyMove extends Choice {
  score: number;
}

export type Color = number | string;

/** Top row first, with `null` for an empty cell. */
export type Rows<Tile = Color> = readonly (readonly (Tile | null)[])[];

/** The tiles that a move or a round takes, and what that scores. */
export interface Removal {
  /** In reading order. */
  cells: Cell[];
  score: number;
}

/** A group that a player takes, named by its first cell in reading order. */
export interface GroupMove extends Cell, Removal {
  /** Under rules with stones: those that it breaks, in reading order. `cells` is the group alone. */
  broken?: Cell[];
}

/** The options of every game. */
export interface EngineOptions {
  /** Left out, it is wasm where that can run, and else the reference. */
  engine?: Engine;
  /** Solve again on the reference engine, and throw if it disagrees. */
  verify?: boolean;
}

/** What every game's result has. */
export interface Result {
  score: number;
  engine: Engine;
  checked: Checked;
}

/** An `instant` solve blocks nothing, a `short` one is over before anyone waits, and a `long` one is worth every core. */
export type Effort = "instant" | "short" | "long";
