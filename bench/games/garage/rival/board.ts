// The rival's position: tiles and edges, and how a move changes them.

import type { GaragePuzzle } from "../../../../src/garage/puzzle.js";
import { equalBit, lowestBit } from "../../../bits.js";
import { BOTTOM, COLUMNS, HELD_ROWS, LEFT, MASKS, MAX_TURNS, RIGHT, SIDE } from "./layout.js";

export interface Board {
  /** The cells whose tile matches the one above, and the one to the right. */
  up: Int32Array;
  right: Int32Array;
  /** The edges to the right before the last `play` or `preview`, in the columns that it touched. */
  oldRight: Int32Array;
  filled: Int32Array;
  /** The cells that a flood starts from. */
  seeds: Int32Array;
  /** Returns how many tiles are within reach. */
  load(puzzle: GaragePuzzle, turns: number): number;
  play(move: number): void;
  undo(move: number): void;
  /** Gives the board the edges that follow a move, with no tile moved. Seeds the new ones, and returns their columns. */
  preview(move: number): number;
  endPreview(move: number): void;
}

/** A move is an offset in `groups`. */
export function createBoard(groups: Int32Array): Board {
  const PAIRS: number = HELD_ROWS >> 1;
  /** One more column of `tiles`, in which a preview leaves each fallen column for the next to compare with. */
  const FALLEN: number = COLUMNS * HELD_ROWS;

  const source = new Int16Array(SIDE * (MAX_TURNS * SIDE + HELD_ROWS));
  const tiles = new Int16Array(FALLEN + HELD_ROWS);
  /** The same tiles, two at a time, for saving and restoring. */
  const tilePairs = new Int32Array(tiles.buffer);
  const cursors = new Int32Array(COLUMNS);
  const up = new Int32Array(COLUMNS);
  const right = new Int32Array(COLUMNS);
  const oldUp = new Int32Array(COLUMNS);
  const oldRight = new Int32Array(COLUMNS);
  const filled = new Int32Array(COLUMNS);
  const seeds = new Int32Array(COLUMNS);
  const undoStack = new Int32Array(MAX_TURNS * COLUMNS * (PAIRS + 4));
  const state = { height: 0, undoTop: 0 };

  function load({ visibleRows, rows }: GaragePuzzle, turns: number): number {
    const codes = new Map<number, number>();
    const width = rows[0].length;
    const reach = turns * visibleRows;
    const stride = reach + HELD_ROWS;
    let tileCount = 0;
    state.height = visibleRows;
    source.fill(0, 0, width * stride);
    tiles.fill(0, (width + 1) * HELD_ROWS, (width + 2) * HELD_ROWS);
    for (let col = 1; col <= width; col++) {
      const start = (col - 1) * stride;
      let count = 0;
      for (let row = rows.length - 1; row >= 0 && count < reach; row--) {
        const color = rows[row][col - 1];
        if (color === null) continue;
        let code = codes.get(color);
        if (code === undefined) {
          code = codes.size + 1;
          codes.set(color, code);
        }
        source[start + count++] = code;
      }
      for (let row = 0; row < 2 * visibleRows; row++) tiles[col * HELD_ROWS + row] = source[start + row];
      cursors[col] = start + 2 * visibleRows;
      tileCount += count;
    }
    for (let col = 1; col <= width; col++) filled[col] = findEdges(col, 0, 0, (col - 1) * HELD_ROWS);
    return tileCount;
  }

  function play(move: number): void {
    const first = groups[move + LEFT];
    const last = groups[move + RIGHT];
    let top = state.undoTop;
    undoStack[top++] = oldRight[first - 1] = right[first - 1];
    for (let col = first; col <= last; col++) {
      for (let pair = 0; pair < PAIRS; pair++) undoStack[top++] = tilePairs[col * PAIRS + pair];
      undoStack[top++] = cursors[col];
      undoStack[top++] = filled[col];
      undoStack[top++] = up[col];
      undoStack[top++] = oldRight[col] = right[col];
      dropTiles(col, groups[move + MASKS + col]);
    }
    state.undoTop = top;
    for (let col = first; col <= last; col++)
      filled[col] = findEdges(col, 0, lowestBit(groups[move + MASKS + col]), (col - 1) * HELD_ROWS);
  }

  function undo(move: number): void {
    const first = groups[move + LEFT];
    let top = state.undoTop;
    for (let col = groups[move + RIGHT]; col >= first; col--) {
      right[col] = undoStack[--top];
      up[col] = undoStack[--top];
      filled[col] = undoStack[--top];
      cursors[col] = undoStack[--top];
      for (let pair = PAIRS - 1; pair >= 0; pair--) tilePairs[col * PAIRS + pair] = undoStack[--top];
    }
    right[first - 1] = undoStack[--top];
    state.undoTop = top;
  }

  function preview(move: number): number {
    const first = groups[move + LEFT];
    const last = groups[move + RIGHT];
    oldRight[first - 1] = right[first - 1];
    for (let col = first, neighbor = (first - 1) * HELD_ROWS; col <= last; col++, neighbor = FALLEN) {
      oldUp[col] = up[col];
      oldRight[col] = right[col];
      findEdges(col, groups[move + MASKS + col], groups[move + BOTTOM], neighbor);
    }
    seeds[first - 1] = right[first - 1] & ~oldRight[first - 1];
    let seeded = (-seeds[first - 1] >>> 31) << (first - 1);
    for (let col = first; col <= last; col++) {
      seeds[col] = (up[col] & ~oldUp[col]) | (right[col] & ~oldRight[col]);
      seeded |= (-seeds[col] >>> 31) << col;
    }
    return seeded;
  }

  function endPreview(move: number): void {
    const first = groups[move + LEFT];
    right[first - 1] = oldRight[first - 1];
    for (let col = groups[move + RIGHT]; col >= first; col--) {
      up[col] = oldUp[col];
      right[col] = oldRight[col];
    }
  }

  function dropTiles(col: number, removed: number): void {
    const base = col * HELD_ROWS;
    const end = base + 2 * state.height;
    let to = base + lowestBit(removed);
    for (let from = to + 1; from < end; from++) {
      tiles[to] = tiles[from];
      to += ~(removed >> (from - base)) & 1;
    }
    while (to < end) tiles[to++] = source[cursors[col]++];
  }

  /**
   * Finds a column's edges from a row upward, as if the `removed` rows had gone, and returns its filled rows.
   * `neighbor` is where the column to its left starts in `tiles`.
   */
  function findEdges(col: number, removed: number, from: number, neighbor: number): number {
    const base = col * HELD_ROWS;
    const height = state.height;
    const unchanged = (1 << from) - 1;
    let toLeft = 0;
    let toRight = 0;
    let toBelow = 0;
    let below = from === 0 ? 0 : tiles[base + from - 1];
    let row = from;
    for (let staying = ~(removed | unchanged); row < height; row++, staying &= staying - 1) {
      const tile = tiles[base + lowestBit(staying)];
      if (tile === 0) break;
      toLeft |= equalBit(tile, tiles[neighbor + row]) << row;
      toRight |= equalBit(tile, tiles[base + HELD_ROWS + row]) << row;
      toBelow |= equalBit(tile, below) << row;
      tiles[FALLEN + row] = below = tile;
    }
    for (let empty = row; empty < height; empty++) tiles[FALLEN + empty] = 0;
    right[col - 1] = (right[col - 1] & unchanged) | toLeft;
    right[col] = (right[col] & unchanged) | toRight;
    up[col] = (up[col] & (unchanged >> 1)) | (toBelow >> 1);
    return (1 << row) - 1;
  }

  return { up, right, oldRight, filled, seeds, load, play, undo, preview, endPreview };
}
