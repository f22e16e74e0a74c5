// Time, and its repeatable stand-in, work. Positions differ in cost a hundredfold, so the engines count work instead, in
// units of about 50 ns. The figures come from timing seeded random boards, and each is good to a factor of two.
//
// Each thread has a clock of its own, so only durations may pass between threads.

/** About how many units of work take a millisecond. assembly/search/slice.ts counts in the same units. */
export const WORK_PER_MS = 20_000;

/** What the reference takes to find the groups of a board, for each visible cell. */
export const CELL_WORK = 4;
/** What it takes to play a move and check it. */
export const MOVE_WORK = 300;
/** What it takes to count a tile, or to load it into wasm. */
export const TILE_WORK = 0.5;

let lastReading = 0;
/** The work that has been counted since the clock last moved. */
let unseenMs = 0;
let checkInterrupt: (() => void) | undefined;

/** Milliseconds from some moment. While the host's clock stands still, this goes by the work that is counted. */
export function now(): number {
  const reading = performance.now();
  if (reading !== lastReading) unseenMs = 0;
  lastReading = reading;
  return reading + unseenMs;
}

/**
 * Long work calls this after each slice, with a rough time for it. That moves the clock on hosts that stop it while code
 * runs, and it is where the work can be interrupted.
 */
export function endSlice(ms: number): void {
  unseenMs += ms;
  checkInterrupt?.();
}

/** From now on, `check` is called between slices. It ends the work by throwing. */
export function interruptBy(check: () => void): void {
  checkInterrupt = check;
}
