// Matches that are groups. Up to a size of four they need no flood, since each tile of such a group is a *core* or is
// beside one. The cores of a group of
//
//     2 or more    have a like neighbour;
//     3 or more    have two;
//     4 or more    have three, as in  o c o , or have two and are beside another that has, as in  o c c o .
//                                     . o .
//
// A larger size floods from the cores of four. Edges are read through a window of 64 rows that starts 8 below a word,
// so that the word's own rows have all their neighbours in view.

import { reserve } from "../../kernel/memory";
import { columnAt, lowestRows, placeOf, reserveSet, setStride, wordStart } from "./changes";
import { height, WORD_ROWS, width } from "./columns";
import { rights, ups } from "./edges";
import { mark } from "./marks";

const BELOW: i32 = 8;
const LARGEST_UNFLOODED: i32 = 4;

/** Some cells of one word that a flood has reached. */
@unmanaged
@final
class Patch {
  col: i16 = 0;
  row: i16 = 0;
  cells: u32 = 0;
}

/** The cells that this round has flooded, as a set and as a queue of patches. No cell is in two. */
let flooded: usize = 0;
let patches: usize = 0;
let patchesEnd: usize = 0;

export function openGroups(size: i32): void {
  if (size > LARGEST_UNFLOODED) {
    flooded = reserveSet();
    patches = reserve(<usize>(width * height + 1) * offsetof<Patch>());
  }
  patchesEnd = patches;
}

/**
 * A new group has a changed cell. A flood needs one core, and there is one in that cell or beside it. With no flood all
 * cores are needed, and as the rest of the group was too small to vanish, none is more than two steps away.
 */
export function markGroups(changed: i32, size: i32): void {
  const steps = size === LARGEST_UNFLOODED ? 2 : 1;
  const firstRow = wordStart(columnAt(changed).changedFrom - steps);
  for (let col = changed - steps; col <= changed + steps; col++) {
    const column = columnAt(col);
    // Another changed column sees to its own rows, from the word that it starts with.
    const end = col === changed ? column.top : min(column.top, wordStart(column.changedFrom - steps));
    for (let row = firstRow; row < end; row += WORD_ROWS) {
      const cores = size === 1 ? lowestRows(column.top - row) : coresAt(placeOf(col, row - BELOW), size);
      if (size <= LARGEST_UNFLOODED) markAround(col, row - BELOW, (<u64>cores) << BELOW);
      else floodEach(col, row, cores & ~lowestRows(lowestNearChange(col) - row), size);
    }
  }
}

/** @inline */
function lowestNearChange(col: i32): i32 {
  return min(columnAt(col).changedFrom - 1, min(columnAt(col - 1).changedFrom, columnAt(col + 1).changedFrom));
}

export function forgetFloods(): void {
  for (; patchesEnd > patches; patchesEnd -= offsetof<Patch>()) {
    const patch = changetype<Patch>(patchesEnd - offsetof<Patch>());
    store<u32>(flooded + placeOf(patch.col, patch.row), 0);
  }
}

/** The cores of the word that a window holds. @inline */
function coresAt(window: usize, size: i32): u32 {
  const up = load<u64>(ups + window);
  const down = up << 1;
  const left = load<u64>(rights + window - setStride);
  const right = load<u64>(rights + window);
  const two = withTwoNeighbors(window);
  if (size < 4) return <u32>((size === 2 ? up | down | left | right : two) >> BELOW);
  const three = (up & down & (left | right)) | (left & right & (up | down));
  const upright = (up & (two >> 1)) | (down & (two << 1));
  const across = (left & withTwoNeighbors(window - setStride)) | (right & withTwoNeighbors(window + setStride));
  return <u32>((three | (two & (upright | across))) >> BELOW);
}

/** The tiles with two like neighbours or more. @inline */
function withTwoNeighbors(window: usize): u64 {
  const up = load<u64>(ups + window);
  const left = load<u64>(rights + window - setStride);
  const right = load<u64>(rights + window);
  return (up & (up << 1)) | (left & right) | ((up | (up << 1)) & (left | right));
}

/** Marks the cores in a window, and their like neighbours. @inline */
function markAround(col: i32, row: i32, cores: u64): void {
  if (cores === 0) return;
  const up = load<u64>(ups + placeOf(col, row));
  mark(col - 1, row, cores & load<u64>(rights + placeOf(col - 1, row)));
  mark(col, row, cores | ((cores & up) << 1) | ((cores >> 1) & up));
  mark(col + 1, row, cores & load<u64>(rights + placeOf(col, row)));
}

/** Marks the group of each core that has not been flooded, if it is large enough. @inline */
function floodEach(col: i32, row: i32, cores: u32, size: i32): void {
  for (let rest = cores; ; ) {
    rest &= ~load<u32>(flooded + placeOf(col, row));
    if (rest === 0) return;
    const first = patchesEnd;
    if (flood(col, row, rest & (0 - rest)) < size) continue;
    for (let at = first; at < patchesEnd; at += offsetof<Patch>()) {
      const patch = changetype<Patch>(at);
      mark(patch.col, patch.row, patch.cells);
    }
  }
}

/** Returns how many tiles the group has. @inline */
function flood(startCol: i32, startRow: i32, start: u32): i32 {
  let count = 0;
  let at = patchesEnd;
  for (reach(startCol, startRow, start); at < patchesEnd; at += offsetof<Patch>()) {
    const patch = changetype<Patch>(at);
    const col = <i32>patch.col;
    const row = <i32>patch.row;
    const place = placeOf(col, row);
    const up = load<u32>(ups + place);
    const cells = patch.cells | (spread(patch.cells, up) & ~load<u32>(flooded + place));
    store<u32>(flooded + place, load<u32>(flooded + place) | cells);
    patch.cells = cells;
    count += <i32>popcnt(cells);
    reach(col - 1, row, cells & load<u32>(rights + place - setStride));
    reach(col + 1, row, cells & load<u32>(rights + place));
    const above = (cells & up) >> 31;
    const below = (cells << 31) & load<u32>(ups + place - 4);
    if ((above | below) === 0) continue;
    reach(col, row + WORD_ROWS, above);
    reach(col, row - WORD_ROWS, below);
  }
  return count;
}

/** Queues those of the cells that are new, if any are. @inline */
function reach(col: i32, row: i32, cells: u32): void {
  const seen = load<u32>(flooded + placeOf(col, row));
  const patch = changetype<Patch>(patchesEnd);
  store<u32>(flooded + placeOf(col, row), seen | cells);
  patch.col = <i16>col;
  patch.row = <i16>row;
  patch.cells = cells & ~seen;
  patchesEnd += <usize>i32((cells & ~seen) !== 0) * offsetof<Patch>();
}

/** The whole upright runs of some cells, within their word. @inline */
function spread(cells: u32, up: u32): u32 {
  // A carry runs up each run. Downwards, each step goes twice as far as the last.
  let runs = cells | (((cells & up) + up) ^ up);
  runs |= (runs >> 1) & up;
  const upTwo = up & (up >> 1);
  runs |= (runs >> 2) & upTwo;
  for (let step = 4, far = upTwo & (upTwo >> 2); far !== 0 && step < WORD_ROWS; far &= far >> step, step <<= 1)
    runs |= (runs >> step) & far;
  return runs;
}
