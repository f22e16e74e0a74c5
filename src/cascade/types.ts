import type { Cell, Color, EngineOptions, Result } from "../core/types.js";
import type { AnyRules } from "./rules.js";

/** Top row first. A tile is a whole number or a name, and `null` is an empty cell. */
export type CascadeRows = (Color | null)[][];
/** Groups of `k` or more vanish. */
export type MooyoPuzzle = { k: number; rows: CascadeRows };
export type CascadePuzzle = CascadeRows | MooyoPuzzle;
/** A row is a word, with a tile for each character, or a list of tiles. */
type InputRows = readonly (string | readonly (Color | null)[])[];
export type CascadeInput = string | InputRows | { readonly k?: number; readonly rows: InputRows };

/** Squares, by default. */
export type RulesOption = { rules?: AnyRules };

export interface CascadeOptions extends EngineOptions, RulesOption {
  /** Add `steps` to the result. */
  trace?: boolean;
}

export interface CascadeResult extends Result {
  /** How many tiles vanished. */
  score: number;
  rounds: number;
  /** The last one. */
  board: CascadeRows;
  /** With `trace`: the cells that vanish in each round, in reading order. */
  steps?: Cell[][];
}

/** What an engine finds. */
export type Cascade = Omit<CascadeResult, "engine" | "checked">;

export interface CascadeTypes {
  input: CascadeInput;
  puzzle: CascadePuzzle;
  options: CascadeOptions;
  result: CascadeResult;
}
