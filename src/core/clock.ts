// Each thread has a clock of its own, so only durations may pass between threads.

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
