// The cascade. A round marks the matches around each column that the last round changed, from the lowest change up, and
// then drops the marked columns. So its cost does not depend on the board's size.

import { resetArena } from "../../kernel/memory";
import { columnAt, lowestRows, NO_ROW, openChanges, placeOf, wordStart } from "./changes";
import { height, highPlane, openColumns, tilesOf, width } from "./columns";
import { findEdges, openEdges } from "./edges";
import { dropTiles } from "./gravity";
import { forgetFloods, markGroups, openGroups } from "./groups";
import { markLines } from "./lines";
import { log, logCells, logEndOfRound, openLog } from "./log";
import { beginList, mark, marked, markedEnd, marks, noteMarked, openMarks } from "./marks";
import { markSquares } from "./squares";

enum Match {
  Square,
  Group,
  Line,
}

let rounds: i32 = 0;

/** Makes room for tiles that the caller will write into the columns. */
export function openTiles(rows: i32, columns: i32, planes: i32): void {
  resetArena();
  openColumns(rows, columns, planes);
}

/** Returns how many tiles vanished. */
export function play(match: Match, size: i32, hasGaps: bool, traced: bool): i32 {
  openChanges();
  openMarks();
  openEdges();
  if (match === Match.Group) openGroups(size);
  openLog(false);
  if (hasGaps) closeGaps();
  // To the first round, all is new.
  for (let col = 0; col < width; col++) {
    noteMarked(col, 0);
    columnAt(col).markedFrom = NO_ROW;
    columnAt(col).changedFrom = 0;
  }
  openLog(traced);
  let score = 0;
  for (rounds = 0; ; rounds++) {
    markMatches(match, size);
    if (markedEnd === marked) break;
    score += dropMarked();
    logEndOfRound();
  }
  return score;
}

export function cascadeRounds(): i32 {
  return rounds;
}

export function topOf(col: i32): i32 {
  return columnAt(col).top;
}

/** The columns that were marked in the last round are those that have changed. @inline */
function markMatches(match: Match, size: i32): void {
  const changed = marked;
  const end = markedEnd;
  beginList();
  for (let at = changed; at < end; at += 4) findEdges(load<i32>(at));
  for (let at = changed; at < end; at += 4) {
    if (match === Match.Square) markSquares(load<i32>(at));
    else if (match === Match.Line) markLines(load<i32>(at), size);
    else markGroups(load<i32>(at), size);
  }
  if (match === Match.Group) forgetFloods();
  for (let at = changed; at < end; at += 4) columnAt(load<i32>(at)).changedFrom = NO_ROW;
}

/** Returns how many cells were marked. */
function dropMarked(): i32 {
  let removed = 0;
  for (let at = marked; at < markedEnd; at += 4) {
    const col = load<i32>(at);
    const column = columnAt(col);
    const from = wordStart(column.markedFrom);
    if (log !== 0) logCells(col, column.top, marks + placeOf(col, 0), from);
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
