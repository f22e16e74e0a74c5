// A search works in slices, so that TypeScript can read the clock between them. Its work is counted in units of about
// 50 ns on any board, which gives a slice a short, even time, and a budget of work an even length.

/** Moves played so far. */
let positions: i64 = 0;
let positionLimit: i64 = 0;
let work: i64 = 0;
let workLimit: i64 = 0;

export function resetCounts(): void {
  positions = 0;
  work = 0;
}

export function positionCount(): f64 {
  return <f64>positions;
}

export function workCount(): f64 {
  return <f64>work;
}

/** `maxPositions` is for the whole search, and may be infinite. */
export function beginSlice(sliceWork: i32, maxPositions: f64): void {
  workLimit = work + sliceWork;
  positionLimit = <i64>maxPositions;
}

/** @inline */
export function sliceIsOver(): bool {
  return work >= workLimit || positions >= positionLimit;
}

export function positionsAreSpent(): bool {
  return positions >= positionLimit;
}

export function spendWork(units: i32): void {
  work += units;
}

export function countPosition(): void {
  positions++;
  work++;
}
