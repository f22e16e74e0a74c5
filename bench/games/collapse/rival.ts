// The casual player in tuned JavaScript, by the same method as in wasm: Int8 columns, edges as a mask a column, floods on
// the masks, and only the changed groups found again. It takes boards of up to 16 x 16, and a least group of two.

import { startOf } from "../../../src/collapse/game.js";
import type { CollapsePuzzle } from "../../../src/collapse/puzzle.js";
import { countColors } from "../../../src/collapse/reference.js";
import { valueFor, wantedOf } from "../../../src/collapse/rules.js";
import { seedOfText } from "../../../src/core/random.js";
import { countBits, equalBit, lowestBit } from "../../bits.js";

/** Columns count from 1, with an empty one on each side. */
const COLUMNS = 18;
const SIDE = 16;

const tiles: Int8Array = new Int8Array(COLUMNS * SIDE);
/** Where each column's next waiting tile is in `source`. */
const cursors: Int32Array = new Int32Array(COLUMNS);
/** These are sets: a mask for each column. */
const up: Int32Array = new Int32Array(COLUMNS);
const right: Int32Array = new Int32Array(COLUMNS);
const stones: Int32Array = new Int32Array(COLUMNS);
const spots: Int32Array = new Int32Array(COLUMNS);
const dirty: Int32Array = new Int32Array(COLUMNS);
const group: Int32Array = new Int32Array(COLUMNS);
/** By spot. */
const sizes: Int32Array = new Int32Array(COLUMNS * SIDE);
const breaks: Int32Array = new Int32Array(COLUMNS * SIDE);
const choices: Int32Array = new Int32Array(SIDE * SIDE);
/** By colour. */
const wanted: Int32Array = new Int32Array(128);
const counts: Int32Array = new Int32Array(128);
/** By size. */
const points: Int32Array = new Int32Array(SIDE * SIDE + 1);
/** Fields of one object stay small integers, where a module's variables would be checked at each use. */
const state = {
  source: new Int8Array(0),
  height: 0,
  width: 0,
  stone: -1,
  collects: false,
  first: 0,
  last: 0,
  counter: 0,
};

export function playCasually(level: CollapsePuzzle, games: number): [wins: number, lowest: number, highest: number] {
  const { rules, board, turnsLeft } = startOf(level, {});
  const { fields, closesColumns } = rules;
  const tilesOf = countColors(board);
  const colors = [undefined, ...tilesOf.keys()];
  const stride = board.visibleRows + board.waitingRows + 1;
  const source = new Int8Array(COLUMNS * stride);
  for (const [col, column] of board.columns.entries())
    source.set(
      column.map((color) => colors.indexOf(color)),
      (col + 1) * stride,
    );
  const stone = colors.indexOf(fields.stone, 1);
  Object.assign(state, {
    source,
    height: board.visibleRows,
    width: board.columns.length,
    stone,
    collects: !!fields.collect,
  });
  for (let size = 1; size < points.length; size++) points[size] = valueFor(fields.points, size);
  const firstWanted = Int32Array.from(colors, (color) => (color === undefined ? 0 : wantedOf(fields, color)));
  const firstCounts = Int32Array.from(colors, (color) => (color === undefined ? 0 : (tilesOf.get(color) as number)));
  const seed = seedOfText("0");
  let wins = 0;
  let lowest = Number.POSITIVE_INFINITY;
  let highest = Number.NEGATIVE_INFINITY;
  for (let game = 0; game < games; game++) {
    state.counter = mix((seed + Math.imul(game, 0x9e3779b1)) | 0);
    wanted.set(firstWanted);
    counts.set(firstCounts);
    deal(stride);
    let score = playOut(Math.min(turnsLeft, 2 ** 30), closesColumns, colors.length);
    let left = 0;
    for (let color = 1; color < colors.length; color++) {
      left += state.collects ? wanted[color] : counts[color];
      if (counts[color] > 0) score -= valueFor(fields.leftPenalty, counts[color]);
    }
    if (left === 0) score += fields.clearBonus;
    if (fields.target === undefined ? left === 0 : score >= fields.target) wins++;
    lowest = Math.min(lowest, score);
    highest = Math.max(highest, score);
  }
  return [wins, lowest, highest];
}

function deal(stride: number): void {
  const { source, height, width } = state;
  tiles.fill(0);
  for (const set of [up, right, stones, spots]) set.fill(0);
  for (let col = 1; col <= width; col++) {
    for (let row = 0; row < height; row++) tiles[col * SIDE + row] = source[col * stride + row];
    cursors[col] = col * stride + height;
    dirty[col] = -1;
  }
  refresh(1, width);
}

function playOut(turns: number, closesColumns: boolean, colors: number): number {
  let score = 0;
  let missing = 0;
  for (let color = 1; color < colors; color++) missing += wanted[color];
  for (let turn = 0; turn < turns && (missing > 0 || !state.collects); turn++) {
    const count = listChoices(roll(2) === 0);
    if (count === 0) break;
    const spot = choices[roll(count)];
    missing -= take(tiles[spot], sizes[spot]) + (breaks[spot] > 0 ? take(state.stone, breaks[spot]) : 0);
    score += points[sizes[spot]];
    play(spot, closesColumns);
  }
  return score;
}

/** Returns how many were wanted. */
function take(color: number, size: number): number {
  const taken = Math.min(size, wanted[color]);
  wanted[color] -= taken;
  counts[color] -= size;
  return taken;
}

function listChoices(isGreedy: boolean): number {
  const { width, collects, stone } = state;
  let count = 0;
  let best = 0;
  for (let col = 1; col <= width; col++) {
    for (let rest = spots[col]; rest !== 0; rest &= rest - 1) {
      const spot = col * SIDE + lowestBit(rest);
      const gain = !isGreedy ? 0 : collects ? wantedGain(spot, stone) : points[sizes[spot]];
      if (gain > best) {
        best = gain;
        count = 0;
      }
      if (gain === best) choices[count++] = spot;
    }
  }
  return count;
}

function wantedGain(spot: number, stone: number): number {
  const broken = breaks[spot];
  const met = Math.min(sizes[spot], wanted[tiles[spot]]) + (broken > 0 ? Math.min(broken, wanted[stone]) : 0);
  return (met << 10) + sizes[spot] + broken;
}

function play(spot: number, closesColumns: boolean): void {
  flood(spot >> 4, 1 << (spot & 15));
  const { first, last, width } = state;
  let left = last;
  let end = first;
  for (let col = Math.max(1, first - 1); col <= Math.min(width, last + 1); col++) {
    const removed = group[col] | brokenIn(col);
    if (removed === 0) continue;
    fall(col, removed);
    const fallen = removed | -removed;
    dirty[col - 1] |= fallen;
    dirty[col] |= fallen | (fallen >> 1);
    dirty[col + 1] |= fallen;
    left = Math.min(left, col);
    end = Math.max(end, col);
  }
  for (let col = first; col <= last; col++) group[col] = 0;
  for (let col = end; closesColumns && col >= left; col--) {
    if (tiles[col * SIDE] !== 0) continue;
    tiles.copyWithin(col * SIDE, (col + 1) * SIDE);
    cursors.copyWithin(col, col + 1);
    dirty.fill(-1, col - 1);
    end = width;
  }
  refresh(left, end);
}

function fall(col: number, removed: number): void {
  const { source, height } = state;
  const bottom = col * SIDE;
  let to = lowestBit(removed);
  for (let from = to + 1; from < height; from++)
    if (((removed >> from) & 1) === 0) tiles[bottom + to++] = tiles[bottom + from];
  for (; to < height; to++) {
    const tile = source[cursors[col]];
    tiles[bottom + to] = tile;
    if (tile !== 0) cursors[col]++;
  }
}

/** Finds the edges of these columns, and the groups that have a dirty cell. */
function refresh(left: number, end: number): void {
  for (let col = left; col <= end; col++) findEdges(col, col === end);
  const from = Math.max(1, left - 1);
  const to = Math.min(state.width, end + 1);
  for (let col = from; col <= to; col++) {
    spots[col] &= ~dirty[col];
    dirty[col] &= (up[col] | (up[col] << 1) | right[col] | right[col - 1]) & ~stones[col];
  }
  for (let col = from; col <= to; col++) while (dirty[col] !== 0) enterGroup(col, dirty[col] & -dirty[col]);
}

function findEdges(col: number, isLast: boolean): void {
  const { height, stone } = state;
  let upward = 0;
  let leftward = 0;
  let rightward = 0;
  let stoneRows = 0;
  for (let row = 0, at = col * SIDE; row < height && tiles[at] !== 0; row++, at++) {
    const tile = tiles[at];
    upward |= equalBit(tile, tiles[at + 1]) << row;
    leftward |= equalBit(tile, tiles[at - SIDE]) << row;
    rightward |= equalBit(tile, tiles[at + SIDE]) << row;
    stoneRows |= Number(tile === stone) << row;
  }
  up[col] = upward & ((1 << (height - 1)) - 1);
  right[col - 1] = leftward;
  if (isLast) right[col] = rightward;
  stones[col] = stoneRows;
}

function enterGroup(start: number, seed: number): void {
  flood(start, seed);
  const { first, last } = state;
  const row = lowestBit(group[first]);
  let size = 0;
  let broken = 0;
  for (let col = first - 1; state.stone > 0 && col <= last + 1; col++)
    if (stones[col] !== 0) broken += countBits(brokenIn(col));
  for (let col = first; col <= last; col++) {
    size += countBits(group[col]);
    spots[col] &= ~group[col];
    dirty[col] &= ~group[col];
    group[col] = 0;
  }
  spots[first] |= 1 << row;
  sizes[first * SIDE + row] = size;
  breaks[first * SIDE + row] = broken;
}

function brokenIn(col: number): number {
  return stones[col] && stones[col] & ((group[col] << 1) | (group[col] >> 1) | group[col - 1] | group[col + 1]);
}

/** Fills `group`, which must be empty, and notes its first and last column. */
function flood(start: number, seed: number): void {
  let first = start;
  let last = start;
  group[start] = seed;
  for (let col = start; col <= last; ) {
    const edges = up[col];
    let rows = group[col];
    rows |= ((rows & edges) + edges) ^ edges;
    for (let lower = (rows >> 1) & edges & ~rows; lower !== 0; lower = (lower >> 1) & edges & ~rows) rows |= lower;
    rows |= ((rows & edges) + edges) ^ edges;
    group[col] = rows;
    const rightward = rows & right[col];
    if (rightward !== 0) {
      group[col + 1] |= rightward;
      last = Math.max(last, col + 1);
    }
    const leftward = rows & right[col - 1] & ~group[col - 1];
    if (leftward === 0) {
      col++;
    } else {
      group[--col] |= leftward;
      first = Math.min(first, col);
    }
  }
  state.first = first;
  state.last = last;
}

function roll(bound: number): number {
  state.counter = (state.counter + 0x6d2b79f5) | 0;
  return ((mix(state.counter) >>> 0) * bound * 2 ** -32) | 0;
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
