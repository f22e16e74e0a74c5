import type { Cell, Color, EngineOptions, Result } from "../../core/types.js";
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
export type CascadeOptions = Friends4Options & RulesOption;

export interface CascadeResult extends Omit<Friends4Result, "board"> {
  /** The last board. */
  board: CascadeRows;
}

/** Text, or rows from the top: each a word, or a list of letters with `null` for an empty cell. It is only read. */
export type Friends4Input = string | readonly (string | readonly (string | null)[])[];

export interface Friends4Options extends EngineOptions {
  /** Add `steps` to the result and, for Friends 4 Block, `board`. */
  trace?: boolean;
}

export interface Friends4Result extends Result {
  /** How many tiles vanished. */
  score: number;
  rounds: number;
  /** With `trace`: the cells that vanish in each round, in reading order. */
  steps?: Cell[][];
  /** With `trace`: the final board, with `.` for an empty cell. */
  board?: string[];
}

/** Rows as one string, whose cells and line ends have yet to be checked. */
export interface JoinedRows {
  text: string;
  height: number;
  width: number;
  /** What parts each row from the next: nothing, LF, or CR and LF. */
  lineEnd: string;
}

/** What an engine finds. */
export type Cascade = Omit<CascadeResult, "engine" | "checked">;

export interface CascadeTypes {
  input: CascadeInput;
  puzzle: CascadePuzzle;
  options: CascadeOptions;
  result: CascadeResult;
}

export interface Friends4Types {
  input: Friends4Input;
  puzzle: string[];
  options: Friends4Options;
  result: Friends4Result;
}
