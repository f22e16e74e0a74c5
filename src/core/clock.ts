// Each thread has a clock of its own, so only durations may pass between threads.

let lastReading = 0;
/** The work that has been counted since the clock last moved. */
let unseenMs = 0;

/** Milliseconds from some moment. While the host's clock stands still, this goes by the work that is counted. */
export function now(): number {
  const reading = performance.now();
  if (reading !== lastReading) unseenMs = 0;
  lastReading = reading;
  return reading + unseenMs;
}

/** Some hosts stop the clock while code runs. A loop that waits for it must say roughly how long each step takes. */
export function countMs(ms: number): void {
  unseenMs += ms;
}
