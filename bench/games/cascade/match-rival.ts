// The JavaScript rival for groups and lines, on full boards of small numbers. Like the wasm kernel it keeps columns, and
// starts only from the cells that the last round changed. It gives the last board too.

import type { CascadeRules } from "../../../src/cascade/rules.js";

type Solve = (rows: readonly number[][], rules: CascadeRules & { size: number }) => { score: number; board: unknown };

/** With a margin of empty cells round the board. */
const MOST_CELLS = 1 << 19;
const UNCHANGED = 1 << 30;

/** In a closure that is made once, V8 compiles the arrays in as constants. */
function createMatchRival(): Solve {
  const tiles = new Uint16Array(MOST_CELLS);
  const isGone = new Uint8Array(MOST_CELLS);
  const floodedIn = new Int32Array(MOST_CELLS);
  const queue = new Int32Array(MOST_CELLS);
  /** For each column, as places in `tiles`. */
  const [ends, changedFrom, markedFrom] = [0, 1, 2].map(() => new Int32Array(4096));
  let round = 0;

  function mark(cell: number, stride: number): void {
    const col = (cell / stride) | 0;
    isGone[cell] = 1;
    if (cell < markedFrom[col]) markedFrom[col] = cell;
  }

  function markGroup(start: number, stride: number, size: number): void {
    const color = tiles[start];
    let count = 1;
    queue[0] = start;
    floodedIn[start] = round;
    for (let next = 0; next < count; next++) {
      for (let side = 0; side < 4; side++) {
        const near = queue[next] + (side & 2 ? stride : 1) * (side & 1 ? -1 : 1);
        if (tiles[near] !== color || floodedIn[near] === round) continue;
        floodedIn[near] = round;
        queue[count++] = near;
      }
    }
    if (count >= size) for (let each = 0; each < count; each++) mark(queue[each], stride);
  }

  /** A line is left to the first of its cells that has changed. */
  function markLine(cell: number, step: number, stride: number, size: number, followsChange: boolean): void {
    const color = tiles[cell];
    if (followsChange && tiles[cell - step] === color) return;
    let first = cell;
    let last = cell;
    while (tiles[first - step] === color) first -= step;
    while (tiles[last + step] === color) last += step;
    if (last - first >= (size - 1) * step) for (let each = first; each <= last; each += step) mark(each, stride);
  }

  function drop(col: number): number {
    let to = markedFrom[col];
    const end = ends[col];
    for (let from = to; from < end; from++) {
      tiles[to] = tiles[from];
      to += 1 - isGone[from];
      isGone[from] = 0;
    }
    for (let above = to; above < end; above++) tiles[above] = 0;
    ends[col] = to;
    return end - to;
  }

  return (rows, { match, size }) => {
    const [height, width] = [rows.length, rows[0].length];
    const stride = height + 1;
    tiles.fill(0, 0, (width + 2) * stride);
    for (let row = 0; row < height; row++) {
      for (let col = 0, cells = rows[row]; col < width; col++)
        tiles[(col + 1) * stride + height - 1 - row] = cells[col];
    }
    changedFrom[0] = UNCHANGED;
    for (let col = 1; col <= width; col++) {
      changedFrom[col] = col * stride;
      ends[col] = col * stride + height;
      markedFrom[col] = UNCHANGED;
    }
    let score = 0;
    for (let before = -1; score > before; ) {
      before = score;
      round++;
      for (let col = 1; col <= width; col++) {
        for (let cell = changedFrom[col]; cell < ends[col]; cell++) {
          if (match === "line") {
            markLine(cell, 1, stride, size, cell > changedFrom[col]);
            markLine(cell, stride, stride, size, cell - stride >= changedFrom[col - 1]);
          } else if (floodedIn[cell] !== round) markGroup(cell, stride, size);
        }
      }
      for (let col = 1; col <= width; col++) {
        if (markedFrom[col] !== UNCHANGED) score += drop(col);
        changedFrom[col] = markedFrom[col];
        markedFrom[col] = UNCHANGED;
      }
    }
    const board: (number | null)[][] = [Array.from({ length: width }, () => null)];
    while (board.length < height) board.push(board[0].slice());
    for (let col = 1; col <= width; col++) {
      for (let cell = col * stride, row = height - 1; cell < ends[col]; cell++) board[row--][col - 1] = tiles[cell];
    }
    return { score, board };
  };
}

export const solveMatchRival: Solve = createMatchRival();
