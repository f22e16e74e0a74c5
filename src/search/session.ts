// What every game's wasm session has in common. assembly/search/ is the other side.

import type { Cell } from "../core/types.js";

/** Well under a millisecond of work. Short calls also let the runtime swap in its optimised code. */
export const SLICE_EFFORT = 1000;
/** About how long that takes, for a host whose clock does not tell. */
export const SLICE_MS = 0.1;
export const BEAM_BYTES = 100_663_296;

/** Reads a line's cells, each `row << 8 | col` with rows counted from the bottom. */
export function readCells(memory: Uint8Array, address: number, length: number, visibleRows: number): Cell[] {
  const cells: Cell[] = [];
  for (let at = address; cells.length < length; at += 4)
    cells.push({ row: visibleRows - 1 - memory[at + 1], col: memory[at] });
  return cells;
}

export function writeCells(memory: Uint8Array, address: number, cells: readonly Cell[], visibleRows: number): void {
  for (const [turn, { row, col }] of cells.entries())
    memory.set([col, visibleRows - 1 - row, 0, 0], address + 4 * turn);
}
