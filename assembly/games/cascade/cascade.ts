// The cascade. A round marks the matches around each column that the last round changed, from the lowest change up, and
// then drops the marked columns. So its cost does not depend on the board's size.

import { reserve, resetArena } from "../../kernel/memory";
import {
  columnAt,
  height,
  highPlane,
  lowestRows,
  NO_ROW,
  openColumns,
  placeOf,
  tilesOf,
  WORD_ROWS,
  width,
  wordStart,
} from "./columns";
import { findEdges, openEdges } from "./edges";
import { dropTiles } from "./gravity";
import { forgetFloods, markGroups, openGroups } from "./groups";
import { markLines } from "./lines";
import { beginList, mark, marked, markedEnd, marks, noteMarked, openMarks } from "./marks";
import { markSquares } from "./squares";
import { Reading, readText } from "./text";

enum Match {
  Square,
  Group,
  Line,
}

/** In the log, what follows the last cell of a round. */
const END_OF_ROUND: i32 = -1;

let rounds: i32 = 0;
let log: usize = 0;
let logEnd: usize = 0;

/** Makes room for tiles that the caller will write into the columns. */
export function openTiles(rows: i32, columns: i32, planes: i32): void {
  resetArena();
  openColumns(rows, columns, planes);
}

/** Plays the text out by squares, or returns -1 if it is not rows of cells. */
export function playText(traced: bool): i32 {
  const reading = readText();
  return reading === Reading.Invalid ? -1 : play(Match.Square, 0, reading === Reading.HasGaps, traced);
}

/** Returns how many tiles vanished. */
export function play(match: Match, size: i32, hasGaps: bool, traced: bool): i32 {
  openMarks();
  if (match !== Match.Square) openEdges();
  if (match === Match.Group) openGroups(size);
  log = 0;
  if (hasGaps) closeGaps();
  // To the first round, all is new.
  for (let col = 0; col < width; col++) {
    noteMarked(col, 0);
    columnAt(col).markedFrom = NO_ROW;
    columnAt(col).changedFrom = 0;
  }
  if (traced) log = reserve(<usize>(width * height) * 8);
  logEnd = log;
  let score = 0;
  for (rounds = 0; ; rounds++) {
    markMatches(match, size);
    if (markedEnd === marked) break;
    score += dropMarked();
    if (traced) appendToLog(END_OF_ROUND);
  }
  return score;
}

export function cascadeRounds(): i32 {
  return rounds;
}

/** The cells of each round as `row * width + col`, top row first, each round closed by -1. */
export function cascadeLog(): usize {
  return log;
}

export function topOf(col: i32): i32 {
  return columnAt(col).top;
}

/** The columns that were marked in the last round are those that have changed. @inline */
function markMatches(match: Match, size: i32): void {
  const changed = marked;
  const end = markedEnd;
  beginList();
  if (match === Match.Square) for (let at = changed; at < end; at += 4) markSquares(load<i32>(at));
  else {
    for (let at = changed; at < end; at += 4) findEdges(load<i32>(at));
    for (let at = changed; at < end; at += 4) {
      if (match === Match.Line) markLines(load<i32>(at), size);
      else markGroups(load<i32>(at), size);
    }
    if (match === Match.Group) forgetFloods();
  }
  for (let at = changed; at < end; at += 4) columnAt(load<i32>(at)).changedFrom = NO_ROW;
}

/** Returns how many cells were marked. */
function dropMarked(): i32 {
  let removed = 0;
  for (let at = marked; at < markedEnd; at += 4) {
    const col = load<i32>(at);
    const column = columnAt(col);
    const from = wordStart(column.markedFrom);
    if (log !== 0) logCells(col, from);
    if (highPlane !== 0) dropTiles(tilesOf(col) + highPlane, column.top, marks + placeOf(col, 0), from, true);
    const count = dropTiles(tilesOf(col), column.top, marks + placeOf(col, 0), from, false);
    column.oldTop = column.top;
    column.top -= count;
    column.changedFrom = column.markedFrom;
    column.markedFrom = NO_ROW;
    removed += count;
  }
  return removed;
}

/** Empty cells vanish as tiles do. */
function closeGaps(): void {
  for (let col = 0; col < width; col++) {
    for (let row = 0; row < height; row += 16) {
      const at = tilesOf(col) + <usize>row;
      const gaps = i8x16.bitmask(i8x16.eq(v128.or(v128.load(at), v128.load(at + highPlane)), i8x16.splat(0)));
      mark(col, row, gaps & lowestRows(height - row));
    }
  }
  dropMarked();
  beginList();
}

function logCells(col: i32, from: i32): void {
  for (let row = from; row < columnAt(col).top; row += WORD_ROWS) {
    for (let cells = load<u32>(marks + placeOf(col, row)); cells !== 0; cells &= cells - 1)
      appendToLog((height - 1 - row - <i32>ctz(cells)) * width + col);
  }
}

function appendToLog(entry: i32): void {
  store<i32>(logEnd, entry);
  logEnd += 4;
}
