// The rival's groups: floods along a board's edges, and the best group among many.

import { countBits, highestBit, lowestBit } from "../../../bits.js";
import type { Board } from "./board.js";
import { BOTTOM, COLUMNS, LEFT, MASKS, RIGHT, SINGLE_SCORE, SIZE } from "./layout.js";

export interface Floods {
  /** Floods from a cell, takes its group out of the seeds, writes it at `at` and returns its score. */
  readGroup(col: number, cell: number, at: number): number;
  /** The best score of a group with a seed in these columns, or `toBeat` if none is better. Uses the group at `spare`. */
  bestGroup(seeded: number, toBeat: number, spare: number): number;
}

export function createFloods({ up, right, seeds }: Board, groups: Int32Array): Floods {
  /** Empty between calls. */
  const flooded = new Int32Array(COLUMNS);

  function bestGroup(seeded: number, toBeat: number, spare: number): number {
    if (seeded === 0) return toBeat;
    for (let rest = seeded; rest !== 0; rest &= rest - 1) flooded[lowestBit(rest)] = seeds[lowestBit(rest)];
    const reached = flood(seeded);
    let first = lowestBit(reached);
    let last = highestBit(reached);
    let size = 0;
    let rises = 0;
    for (let col = first; col <= last; col++) {
      seeds[col] = flooded[col];
      size += countBits(flooded[col]);
      rises |= flooded[col] & up[col];
      flooded[col] = 0;
    }

    // Takes groups out of the flood, until what is left cannot hold a better one.
    let best = toBeat;
    while (floodBound(size, last - first + 1, rises) > Math.max(best, SINGLE_SCORE)) {
      best = Math.max(best, readTallGroup(first, rises, spare));
      size -= groups[spare + SIZE];
      if (size === 0) break;
      while (seeds[first] === 0) first++;
      while (seeds[last] === 0) last--;
      rises = 0;
      for (let col = first; col <= last; col++) rises |= seeds[col] & up[col];
    }
    return best;
  }

  /** No group within a flood scores more: none is taller than the longest run of the rows with an upward edge. */
  function floodBound(size: number, width: number, rises: number): number {
    let height = 1;
    for (let runs = rises; runs !== 0; runs &= runs >> 1) height++;
    const area = width * height;
    return Math.min(size, area) + Math.min(area, ((size + 1) * (size + 1)) >> 2);
  }

  /** Reads a group from the middle of that run: taking it out lowers the upper bound soonest. */
  function readTallGroup(first: number, rises: number, at: number): number {
    if (rises === 0) return readGroup(first, seeds[first] & -seeds[first], at);
    let starts = rises;
    let length = 1;
    for (; (starts & (starts >> 1)) !== 0; length++) starts &= starts >> 1;
    const cell = (starts & -starts) << (length >> 1);
    let col = first;
    while ((seeds[col] & up[col] & cell) === 0) col++;
    return readGroup(col, cell, at);
  }

  function readGroup(from: number, cell: number, at: number): number {
    flooded[from] = cell;
    const reached = flood(1 << from);
    const first = lowestBit(reached);
    const last = highestBit(reached);
    let size = 0;
    let rows = 0;
    for (let col = first; col <= last; col++) {
      const cells = flooded[col];
      groups[at + MASKS + col] = cells;
      seeds[col] &= ~cells;
      flooded[col] = 0;
      size += countBits(cells);
      rows |= cells;
    }
    groups[at + SIZE] = size;
    groups[at + LEFT] = first;
    groups[at + RIGHT] = last;
    groups[at + BOTTOM] = lowestBit(rows);
    groups[at] = size + (last - first + 1) * (highestBit(rows) - lowestBit(rows) + 1);
    return groups[at];
  }

  /** Spreads `flooded` from these columns, and returns the columns that it reaches. */
  function flood(columns: number): number {
    let reached = 0;
    for (let pending = columns; pending !== 0; ) {
      const col = lowestBit(pending);
      const edges = up[col];
      let cells = flooded[col] | (((flooded[col] & edges) + edges) ^ edges);
      for (let below = (cells >> 1) & edges & ~cells; below !== 0; below = (below >> 1) & edges) cells |= below;
      const toLeft = cells & right[col - 1] & ~flooded[col - 1];
      const toRight = cells & right[col] & ~flooded[col + 1];
      flooded[col] = cells;
      flooded[col - 1] |= toLeft;
      flooded[col + 1] |= toRight;
      reached |= 1 << col;
      pending = (pending & (pending - 1)) | ((-toLeft >>> 31) << (col - 1)) | ((-toRight >>> 31) << (col + 1));
    }
    return reached;
  }

  return { readGroup, bestGroup };
}
