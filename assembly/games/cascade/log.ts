// For a trace: the cells of each round as `row * width + col`, top row first, each round closed by -1.

import { reserve } from "../../kernel/memory";
import { height, WORD_ROWS, width } from "./columns";

/** Zero if there is no trace. */
export let log: usize = 0;
let logEnd: usize = 0;

/** @inline */
export function openLog(traced: bool): void {
  log = traced ? reserve(<usize>(width * height) * 8) : 0;
  logEnd = log;
}

export function logStart(): usize {
  return log;
}

/** The marked cells of a column, one bit a cell, from `firstRow`, which starts a word. */
export function logCells(col: i32, top: i32, marks: usize, firstRow: i32): void {
  for (let row = firstRow; row < top; row += WORD_ROWS) {
    for (let cells = load<u32>(marks + <usize>(row >> 3)); cells !== 0; cells &= cells - 1)
      append((height - 1 - row - <i32>ctz(cells)) * width + col);
  }
}

/** @inline */
export function logEndOfRound(): void {
  if (log !== 0) append(-1);
}

function append(entry: i32): void {
  store<i32>(logEnd, entry);
  logEnd += 4;
}
