// Friends 4 Block's own rounds, which are a fifth quicker than marking first and dropping after. A round is one sweep from
// left to right: mark the squares between a column and the next, then drop the column, which no later square of the round
// can touch. It visits only the columns that the last round changed and their neighbours, from the lowest change up.

import { reserve, reserveZeroed } from "../../../kernel/memory";
import { height, tilesOf, WORD_ROWS, width } from "../columns";
import { dropTiles } from "../gravity";
import { log, logCells, logEndOfRound, openLog } from "../log";
import { Reading, readText } from "./text";

const UNCHANGED: i32 = i32.MAX_VALUE;

@unmanaged
@final
class ColumnState {
  /** How many tiles it has. */
  top: i32 = 0;
  /** The first word in which a new square could start, or UNCHANGED. */
  changedFrom: i32 = 0;
  /** If it changed in the last round, the next column to the right that did, or `width + 1`. */
  nextChanged: i32 = 0;
}

/** From column -1, which heads the list of changed columns, to column `width`, which is empty. */
let states: usize = 0;
/** The marks of two neighbouring columns, one bit a cell; zero between rounds. */
let marks: usize = 0;
let markBytes: usize = 0;
let rounds: i32 = 0;

/** Plays the text out, and returns how many tiles vanished, or -1 if it is not rows of cells. */
export function runCascade(traced: bool): i32 {
  const reading = readText();
  if (reading === Reading.Invalid) return -1;
  markBytes = <usize>(height / WORD_ROWS + 2) * 4;
  states = reserve(<usize>(width + 2) * offsetof<ColumnState>());
  marks = reserveZeroed(2 * markBytes);
  openLog(traced);
  for (let col = 0; col < width; col++) {
    stateOf(col).top = reading === Reading.HasGaps ? closeGaps(col) : height;
    stateOf(col).changedFrom = 0;
  }
  // The first round skips no column, so it needs no other link.
  stateOf(-1).nextChanged = 0;
  stateOf(width).top = 0;
  stateOf(width).changedFrom = UNCHANGED;

  let score = 0;
  rounds = 0;
  for (let removed = playRound(); removed > 0; removed = playRound()) {
    score += removed;
    rounds++;
    logEndOfRound();
  }
  return score;
}

export function roundsPlayed(): i32 {
  return rounds;
}

/** Rows count from the top here. Zero for an empty cell. */
export function tileAt(row: i32, col: i32): i32 {
  const tier = height - 1 - row;
  return tier < stateOf(col).top ? load<u8>(tilesOf(col) + <usize>tier) : 0;
}

function stateOf(col: i32): ColumnState {
  return changetype<ColumnState>(states + <usize>(col + 1) * offsetof<ColumnState>());
}

function playRound(): i32 {
  let removed = 0;
  let ownMarks = marks;
  let nextMarks = marks + markBytes;
  let markedFromLeft = UNCHANGED;
  let lastChanged = stateOf(-1);
  let upcoming = lastChanged.nextChanged;
  for (let col = max(0, upcoming - 1); col < width; ) {
    const state = stateOf(col);
    const next = stateOf(col + 1);
    const from = min(state.changedFrom, next.changedFrom);
    const marked =
      from === UNCHANGED ? UNCHANGED : markSquares(col, from, min(state.top, next.top), ownMarks, nextMarks);
    const firstWord = min(marked, markedFromLeft);
    state.changedFrom = UNCHANGED;
    if (firstWord !== UNCHANGED) {
      // A change in a word's first row can complete a square that starts in the word below.
      state.changedFrom = max(0, firstWord - <i32>(load<u32>(ownMarks + <usize>firstWord * 4) & 1));
      if (log !== 0) logCells(col, state.top, ownMarks, firstWord * WORD_ROWS);
      const count = dropTiles(tilesOf(col), state.top, ownMarks, firstWord * WORD_ROWS, false);
      state.top -= count;
      removed += count;
      lastChanged.nextChanged = col;
      lastChanged = state;
    }
    markedFromLeft = marked;
    const cleared = ownMarks;
    ownMarks = nextMarks;
    nextMarks = cleared;
    // An unchanged pair comes just after a changed column, whose link says how far to skip. It leaves no marks to carry.
    col = from === UNCHANGED ? upcoming - 1 : col + 1;
    upcoming = state.nextChanged;
  }
  lastChanged.nextChanged = width + 1;
  return removed;
}

/** Marks the squares of a column and the next, both `top` high or more. Returns the first marked word, or UNCHANGED. @inline */
function markSquares(col: i32, fromWord: i32, top: i32, ownMarks: usize, nextMarks: usize): i32 {
  const left = tilesOf(col);
  const right = tilesOf(col + 1);
  let firstWord = UNCHANGED;
  let carry: u32 = 0;
  for (let word = fromWord; word * WORD_ROWS < top; word++) {
    const row = <usize>(word * WORD_ROWS);
    const lower = squareCorners(left + row, right + row);
    const upper = squareCorners(left + row + 16, right + row + 16);
    // Above the tiles, a column holds stale bytes.
    const belowTop = <u32>(((<u64>1) << min(top - 1 - <i32>row, WORD_ROWS)) - 1);
    const corners = (lower | (upper << 16)) & belowTop;
    const cells = corners | (corners << 1) | carry;
    carry = corners >> 31;
    const at = <usize>word * 4;
    store<u32>(ownMarks + at, load<u32>(ownMarks + at) | cells);
    store<u32>(nextMarks + at, cells);
    firstWord = min(firstWord, select<i32>(word, UNCHANGED, cells !== 0));
  }
  return firstWord;
}

/** Of sixteen rows, those that are the bottom of a 2 x 2 square of one colour. @inline */
function squareCorners(left: usize, right: usize): u32 {
  const corner = v128.load(left);
  const beside = v128.and(i8x16.eq(corner, v128.load(right)), i8x16.eq(corner, v128.load(right, 1)));
  return i8x16.bitmask(v128.and(beside, i8x16.eq(corner, v128.load(left, 1))));
}

/** Lets a column's tiles fall over its empty cells, and returns how many it has. */
function closeGaps(col: i32): i32 {
  const tiles = tilesOf(col);
  let count = 0;
  for (let row = 0; row < height; row++) {
    const tile = load<i8>(tiles + row);
    store<i8>(tiles + count, tile);
    count += i32(tile !== 0);
  }
  return count;
}
