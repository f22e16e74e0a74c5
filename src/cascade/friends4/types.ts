import type { Cell, EngineOptions, Result } from "../../core/types.js";

/** Text, or rows from the top: each a word, or a list of letters with `null` for an empty cell. It is only read. */
export type Friends4Input = string | readonly (string | readonly (string | null)[])[];

export interface Friends4Options extends EngineOptions {
  /** Add `steps` and `board` to the result. */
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

/** What an engine finds for Friends 4 Block. */
export type Found = Omit<Friends4Result, "engine" | "checked">;

export interface Friends4Types {
  input: Friends4Input;
  puzzle: string[];
  options: Friends4Options;
  result: Friends4Result;
}
