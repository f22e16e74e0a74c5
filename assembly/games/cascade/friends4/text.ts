// Friends 4 Block's clean text, which is checked and turned into columns here.

import { reserve, resetArena } from "../../../kernel/memory";
import { height, openColumns, stride, tilesOf, width } from "../columns";

const LINE_FEED: u8 = 0x0a;
const CARRIAGE_RETURN: u8 = 0x0d;
const ANY_LETTER: u8 = 0x41;

let text: usize = 0;
/** From one row of the text to the next. */
let pitch: i32 = 0;

/** Returns where to write the rows as ASCII, top first, parted by that many bytes: none, LF, or CR and LF. */
export function openText(rows: i32, columns: i32, lineEndBytes: i32): usize {
  resetArena();
  pitch = columns + lineEndBytes;
  text = reserve(rows * pitch + 16);
  openColumns(rows, columns, 1);
  return text;
}

export enum Reading {
  Full,
  HasGaps,
  Invalid,
}

/** Turns the text into columns, and says whether it was all letters, had empty cells, or had something else. */
export function readText(): Reading {
  if (pitch > width && !coverLineEnds()) return Reading.Invalid;
  const reading = checkText();
  for (let row = 0; row < height; row += 16) {
    for (let col = 0; col < width; col += 16) transposeBlock(row, col);
  }
  return reading;
}

/** Says whether each row ends where it should. Letters take the place of the line ends, so one sweep can check all cells. */
function coverLineEnds(): bool {
  for (let row = 1; row < height; row++) {
    const feed = text + <usize>(row * pitch - 1);
    const afterRow = text + <usize>((row - 1) * pitch + width);
    if (load<u8>(feed) !== LINE_FEED || (afterRow < feed && load<u8>(afterRow) !== CARRIAGE_RETURN)) return false;
    store<u8>(feed, ANY_LETTER);
    store<u8>(afterRow, ANY_LETTER);
  }
  return true;
}

/** Also turns the marks of empty cells into zeros. */
function checkText(): Reading {
  const end = text + <usize>((height - 1) * pitch + width);
  v128.store(end, i8x16.splat(<i8>ANY_LETTER));
  let allLetters = i8x16.splat(-1);
  for (let at = text; at < end; at += 16) allLetters = v128.and(allLetters, letters(v128.load(at)));
  if (i8x16.all_true(allLetters)) return Reading.Full;

  for (let at = text; at < end; at += 16) {
    const bytes = v128.load(at);
    const gaps = v128.or(i8x16.eq(bytes, i8x16.splat(0x2e)), i8x16.eq(bytes, i8x16.splat(0x2d)));
    if (!i8x16.all_true(v128.or(gaps, letters(bytes)))) return Reading.Invalid;
    v128.store(at, v128.andnot(bytes, gaps));
  }
  return Reading.HasGaps;
}

/** @inline */
function letters(bytes: v128): v128 {
  // Folded to lower case and shifted so that "a" is the lowest signed byte.
  return i8x16.lt_s(
    i8x16.add(v128.or(bytes, i8x16.splat(0x20)), i8x16.splat(<i8>(0x80 - 0x61))),
    i8x16.splat(<i8>(-128 + 26)),
  );
}

const BLOCK: usize = memory.data(256, 16);

/** Moves 16 x 16 cells from rows to columns: two passes, each of which deals out four vectors at a time. */
function transposeBlock(row: i32, col: i32): void {
  for (let first = 0; first < 16; first += 4) {
    const a = textRow(row + first, col);
    const b = textRow(row + first + 1, col);
    const c = textRow(row + first + 2, col);
    const d = textRow(row + first + 3, col);
    const lowAB = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const lowCD = i8x16.shuffle(c, d, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const highAB = i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    const highCD = i8x16.shuffle(c, d, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    // Each 32-bit lane now takes these four rows of one column.
    const out = BLOCK + <usize>first * 4;
    v128.store(out, v128.shuffle<u16>(lowAB, lowCD, 0, 8, 1, 9, 2, 10, 3, 11));
    v128.store(out, v128.shuffle<u16>(lowAB, lowCD, 4, 12, 5, 13, 6, 14, 7, 15), 64);
    v128.store(out, v128.shuffle<u16>(highAB, highCD, 0, 8, 1, 9, 2, 10, 3, 11), 128);
    v128.store(out, v128.shuffle<u16>(highAB, highCD, 4, 12, 5, 13, 6, 14, 7, 15), 192);
  }
  for (let first = 0; first < 16; first += 4) {
    const from = BLOCK + <usize>first * 16;
    const lowAB = v128.shuffle<u32>(v128.load(from), v128.load(from, 16), 0, 4, 1, 5);
    const highAB = v128.shuffle<u32>(v128.load(from), v128.load(from, 16), 2, 6, 3, 7);
    const lowCD = v128.shuffle<u32>(v128.load(from, 32), v128.load(from, 48), 0, 4, 1, 5);
    const highCD = v128.shuffle<u32>(v128.load(from, 32), v128.load(from, 48), 2, 6, 3, 7);
    const out = tilesOf(col + first) + <usize>row;
    v128.store(out, v128.shuffle<u64>(lowAB, lowCD, 0, 2));
    v128.store(out + stride, v128.shuffle<u64>(lowAB, lowCD, 1, 3));
    v128.store(out + 2 * stride, v128.shuffle<u64>(highAB, highCD, 0, 2));
    v128.store(out + 3 * stride, v128.shuffle<u64>(highAB, highCD, 1, 3));
  }
}

/** Sixteen cells of a row counted from the bottom. Those outside the board land in spare rows and columns. @inline */
function textRow(row: i32, col: i32): v128 {
  return v128.load(text + <usize>(max(0, height - 1 - row) * pitch + col));
}
