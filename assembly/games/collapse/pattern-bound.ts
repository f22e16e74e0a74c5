// The PatternDatabases rule. It covers the board with windows of columns, fills a database for each a slice at a time,
// and looks up their prices along the exact search's line.
//
// An easy search would be over before the databases were filled. So each search begins with a *trial*: a little work
// without them. Where they are large, the far smaller ones of two columns are filled early in the trial, for a first bound to report.

import { AnyBoard } from "../../kernel/any-board";
import { Group } from "../../kernel/group";
import { arenaTop, copyVectors, releaseTo, reserve, roundUp } from "../../kernel/memory";
import { sourceColumn, width } from "../../kernel/source";
import { sliceIsOver } from "../../search/slice";
import { ColumnStates, stacksIn, TALLEST_COLUMN } from "./column-states";
import { PatternDatabase, reserveMatrices, WindowColumn } from "./pattern-database";
import { Pruning, uses } from "./pruning";
import { hasWaitingTiles, tallestColumn } from "./puzzle";
import { amountOf, closesColumns, countsMoves, minGroup, mostMoves } from "./rules";

/** A larger matrix would make a slice long, and three of them would not stay in the cache. */
const LARGEST_MATRIX: i32 = 1 << 19;

/** Databases of over this many bytes take long enough for a first bound to be worth its cost. */
const SLOW_BYTES: i64 = 8 << 20;

/** It comes after this much of the trial, and takes about so much work for each byte of its own databases. */
const FIRST_TRIAL_WORK: f64 = 300_000;
const WORK_A_BYTE: f64 = 4;

/** The trial takes about this share of the work that it and the filling take together. */
const TRIAL_SHARE: f64 = 0.1;

/** For each column: its states, and the first and last window that has it. */
const STATES: usize = memory.data(64 * 4, 4);
const FIRST_WINDOW: usize = memory.data(64);
const LAST_WINDOW: usize = memory.data(64);
/** For each window: itself, and its three columns. One of two columns has an empty one for its third. */
const WINDOWS: usize = memory.data(64 * 8, 8);

/** Whether the rule applies. That may turn out false once the columns' states are counted. */
export let usesDatabases: bool = false;
/** What a move counts for in the tables, in tiles. */
export let tilesPerMove: i32 = 0;

/** No line is worth more than this. */
let firstBound: f64 = 0;
let needsFirstBound: bool = false;
let beforeDatabases: usize = 0;
let tableBytes: i64 = 0;
let listedColumns: i32 = 0;
let trialWorkPerByte: f64 = 0;
/** The work that the trial may take, and has taken. */
let trialWork: f64 = 0;
let triedWork: f64 = 0;
let windowCount: i32 = 0;
let filledDatabases: i32 = 0;
/**
 * A record for each turn of the line being tried, as i16: each column's state, the empty column's, the windows' prices
 * in all, and each one's.
 */
let records: usize = 0;
let recordBytes: usize = 0;

/** The databases may take up to `bytes`. The trial gets `workPerByte` for each byte that they would take. */
export function planDatabases(bytes: i32, workPerByte: f64): void {
  const staysInPlace = !closesColumns && !hasWaitingTiles;
  const fits = width > 1 && tallestColumn <= TALLEST_COLUMN;
  usesDatabases = uses(Pruning.PatternDatabases) && countsMoves && minGroup === 1 && staysInPlace && fits;
  tableBytes = bytes;
  trialWorkPerByte = workPerByte;
  trialWork = Infinity;
  triedWork = 0;
  listedColumns = 0;
  windowCount = 0;
  tilesPerMove = 0;
  firstBound = Infinity;
  needsFirstBound = false;
}

/** Roughly what the first bound still needs. Filling a pair takes some work for each of its states and each move from there. */
export function workToFirstBound(): f64 {
  let bytes: i64 = 0;
  for (let col = windowCount === 0 ? 0 : filledDatabases; needsFirstBound && col + 1 < width; col++)
    bytes += bytesOfPair(col);
  return needsFirstBound ? WORK_A_BYTE * <f64>bytes : Infinity;
}

export function boundOfStart(): f64 {
  return firstBound;
}

/** Works until the slice is over. Returns whether it is known if the rule applies, and how long the trial is. */
export function measureDatabases(): bool {
  while (usesDatabases && trialWork === Infinity && !sliceIsOver()) {
    if (listedColumns < width) listColumn(listedColumns++);
    else planTrial();
  }
  const isDue = needsFirstBound && triedWork >= min(trialWork, FIRST_TRIAL_WORK);
  if (isDue && windowCount === 0) beforeDatabases = arenaTop();
  if (isDue && fillDatabases(1)) {
    firstBound = <f64>((<i32>load<i16>(records + 2 * width, 2) + 1) >> 1) * amountOf(1).points;
    needsFirstBound = false;
    releaseTo(beforeDatabases);
    windowCount = 0;
    tilesPerMove = 0;
  }
  return !usesDatabases || (trialWork !== Infinity && !(isDue && needsFirstBound));
}

export function isOnTrial(): bool {
  return usesDatabases && triedWork < trialWork;
}

export function countTrial(work: f64): void {
  triedWork = min(trialWork, triedWork + work);
}

/** Works until the slice is over. Returns whether the tables are ready. */
export function fillDatabases(tiles: i32): bool {
  if (windowCount === 0) layOutWindows();
  if (tiles !== tilesPerMove) {
    tilesPerMove = tiles;
    filledDatabases = 0;
    databaseAt(0).beginFilling(tiles);
  }
  while (filledDatabases < windowCount && !sliceIsOver()) {
    const window = databaseAt(filledDatabases);
    window.fillOn();
    if (!window.isFilled) continue;
    if (++filledDatabases < windowCount) databaseAt(filledDatabases).beginFilling(tiles);
    else recordStart();
  }
  return filledDatabases === windowCount;
}

/** How much of the trial and the filling is done, from 0 to 1. */
export function shareReady(): f64 {
  if (needsFirstBound) return 0;
  if (!usesDatabases || (windowCount > 0 && filledDatabases === windowCount)) return 1;
  if (windowCount === 0) return (TRIAL_SHARE * triedWork) / max(1, trialWork);
  const window = databaseAt(filledDatabases);
  const filled = (filledDatabases + <f64>window.filled / window.middle.states.count) / windowCount;
  return TRIAL_SHARE + (1 - TRIAL_SHARE) * filled;
}

/** The windows' prices after a move of this turn, in all. It writes the next turn's record. @inline */
export function priceAfter<B extends AnyBoard>(board: B, move: Group, turn: i32): i32 {
  const before = records + <usize>turn * recordBytes;
  const after = before + recordBytes;
  copyVectors(after, before, recordBytes);
  for (let col = <i32>move.left; col <= <i32>move.right; col++) {
    const rows = <u32>board.rowsIn(move.cells, col);
    store<i16>(after + 2 * col, statesOf(col).without(load<i16>(before + 2 * col), stacksIn(rows, rows)));
  }
  let price = <i32>load<i16>(before + 2 * width, 2);
  const last = <i32>load<u8>(LAST_WINDOW + move.right);
  for (let index = <i32>load<u8>(FIRST_WINDOW + move.left); index <= last; index++)
    price += notePrice(index, after) - load<i16>(before + 2 * (width + index), 4);
  store<i16>(after + 2 * width, price, 2);
  return price;
}

/** @inline */
function notePrice(index: i32, record: usize): i32 {
  const columns = WINDOWS + <usize>index * 8;
  const price = databaseAt(index).priceOf(
    load<i16>(record + 2 * <usize>load<u8>(columns, 4)),
    load<i16>(record + 2 * <usize>load<u8>(columns, 5)),
    load<i16>(record + 2 * <usize>load<u8>(columns, 6)),
  );
  store<i16>(record + 2 * (width + index), price, 4);
  return price;
}

function listColumn(col: i32): void {
  const states = ColumnStates.reserve(v128.load(sourceColumn(col)));
  store<ColumnStates>(STATES + <usize>col * 4, states);
  usesDatabases = !states.areTooMany;
}

/** The rule applies only if windows of two columns fit throughout. */
function planTrial(): void {
  let bytes = bytesOfPairs();
  usesDatabases = bytes <= tableBytes;
  for (let col = 0; col + 2 < width; col += 2) bytes += bytesOfTriple(col);
  trialWork = trialWorkPerByte * <f64>min(bytes, tableBytes);
  needsFirstBound = usesDatabases && bytes > SLOW_BYTES;
}

/** From the left, two windows of two columns become one of three while there is room. */
function layOutWindows(): void {
  let spareBytes = needsFirstBound ? i64.MIN_VALUE : tableBytes - bytesOfPairs();
  const nothing = WindowColumn.reserve(ColumnStates.reserve(i8x16.splat(0)), false);
  let largestMatrix: usize = 0;
  store<u8>(FIRST_WINDOW, 0);
  for (let col = 0; col + 1 < width; windowCount++) {
    const extraBytes = col + 2 < width ? bytesOfTriple(col) - bytesOfPair(col) - bytesOfPair(col + 1) : i64.MAX_VALUE;
    const isTriple = extraBytes <= spareBytes && countOf(col) * countOf(col + 2) <= LARGEST_MATRIX;
    if (isTriple) spareBytes -= extraBytes;
    const last = col + 1 + i32(isTriple);
    const left = WindowColumn.reserve(statesOf(col), col > 0);
    const end = WindowColumn.reserve(statesOf(last), last + 1 < width);
    const window = PatternDatabase.reserve(
      left,
      isTriple ? WindowColumn.reserve(statesOf(col + 1), false) : end,
      isTriple ? end : nothing,
    );
    largestMatrix = max(largestMatrix, left.rowBytes * window.right.rowBytes);
    store<PatternDatabase>(WINDOWS + <usize>windowCount * 8, window);
    store<u32>(WINDOWS + <usize>windowCount * 8, col | ((col + 1) << 8) | ((isTriple ? last : width) << 16), 4);
    memory.fill(LAST_WINDOW + col, <u8>windowCount, last - col + 1);
    memory.fill(FIRST_WINDOW + col + 1, <u8>windowCount, last - col);
    col = last;
  }
  reserveMatrices(largestMatrix);
  recordBytes = roundUp(2 * (width + 2 + windowCount), 16);
  records = reserve(recordBytes * (mostMoves + 1));
}

function recordStart(): void {
  for (let col = 0; col <= width; col++) store<i16>(records + 2 * col, col < width ? countOf(col) - 1 : 0);
  let price = 0;
  for (let index = 0; index < windowCount; index++) price += notePrice(index, records);
  store<i16>(records + 2 * width, price, 2);
}

function bytesOfPairs(): i64 {
  let bytes: i64 = 0;
  for (let col = 0; col + 1 < width; col++) bytes += bytesOfPair(col);
  return bytes;
}

function bytesOfPair(col: i32): i64 {
  return PatternDatabase.bytesFor(countOf(col), countOf(col + 1), 1);
}

function bytesOfTriple(col: i32): i64 {
  return PatternDatabase.bytesFor(countOf(col), countOf(col + 1), countOf(col + 2));
}

function countOf(col: i32): i32 {
  return statesOf(col).count;
}

/** @inline */
function statesOf(col: i32): ColumnStates {
  return load<ColumnStates>(STATES + <usize>col * 4);
}

/** @inline */
function databaseAt(index: i32): PatternDatabase {
  return load<PatternDatabase>(WINDOWS + <usize>index * 8);
}
