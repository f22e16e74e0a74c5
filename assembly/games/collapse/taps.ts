// The taps that one try of annealing plays: a few changed ones, and then the line's own. A tap names a tile, not a cell, so
// it stays nearly right when the moves before it change.

import { roll } from "../../kernel/dice";
import { end, head, stepAt } from "./steps";

export const NO_TAP: i32 = -1;
/** How far a tap is moved, mostly and at most. */
const NEAR: i32 = 6;
const FAR: i32 = 48;
/** A try that has more taps waiting than this has lost the line's plan. */
const MOST_WAITING: i32 = 2;

const CHANGED: usize = memory.data(4 * 2 * FAR, 4);
const WAITING: usize = memory.data(4 * MOST_WAITING, 4);

let changedCount: i32 = 0;
let nextChanged: i32 = 0;
/** The first step of the line whose tap is not among the changed ones. */
let nextStep: i32 = 0;
/** The taps whose tiles were in no legal group when their turn came. */
export let waitingCount: i32 = 0;

export function resetTaps(): void {
  changedCount = 0;
  nextChanged = 0;
  waitingCount = 0;
  nextStep = head;
}

export function insertTap(index: i32, tap: i32): void {
  const at = reach(index);
  setTap(CHANGED, changedCount++, tap);
  moveTap(changedCount - 1, at);
}

export function deleteTap(index: i32): void {
  const at = reach(index);
  if (changedCount > 0) moveTap(at, --changedCount);
}

/** Moves the tap at this index later, or a later one to here. */
export function reorderTaps(index: i32): void {
  const at = reach(index);
  const other = reach(at + 1 + roll(roll(5) === 0 ? FAR : NEAR));
  if (roll(2) === 0) moveTap(at, other);
  else moveTap(other, at);
}

/** @inline */
export function isPastChanges(): bool {
  return nextChanged === changedCount;
}

/** @inline */
export function nextTap(): i32 {
  if (!isPastChanges()) return tapAt(CHANGED, nextChanged++);
  return nextStep < end ? stepAt(nextStep++).tap : NO_TAP;
}

/** Returns whether there was room. @inline */
export function addWaiting(tap: i32): bool {
  if (waitingCount === MOST_WAITING) return false;
  setTap(WAITING, waitingCount++, tap);
  return true;
}

/** @inline */
export function waitingTap(index: i32): i32 {
  return tapAt(WAITING, index);
}

/** @inline */
export function dropWaiting(index: i32): void {
  setTap(WAITING, index, waitingTap(--waitingCount));
}

/** Copies the line's taps up to an index, so that they can be changed. Returns that index, or the last that there is. */
function reach(index: i32): i32 {
  while (changedCount <= index && nextStep < end) setTap(CHANGED, changedCount++, stepAt(nextStep++).tap);
  return max(0, min(index, changedCount - 1));
}

function moveTap(from: i32, to: i32): void {
  const tap = tapAt(CHANGED, from);
  const way = to > from ? 1 : -1;
  for (let at = from; at !== to; at += way) setTap(CHANGED, at, tapAt(CHANGED, at + way));
  setTap(CHANGED, to, tap);
}

/** @inline */
function tapAt(list: usize, index: i32): i32 {
  return load<i32>(list + <usize>index * 4);
}

/** @inline */
function setTap(list: usize, index: i32, tap: i32): void {
  store<i32>(list + <usize>index * 4, tap);
}
