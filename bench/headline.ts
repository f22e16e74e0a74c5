// A suite's rows in one figure.

import { formatRatio } from "./figures.js";
import type { RaceResult } from "./measure.js";
import { type Estimate, geometricMean, quotient } from "./statistics.js";

/** Fewer rows say more of their boards than of the engines. */
export const FEWEST_ROWS = 3;

export interface Comparison {
  /** What the ratio measures. */
  name: string;
  /** The ratio is the first engine's time over the second's. */
  engines: readonly [slower: string, faster: string];
  /** Only the rows whose names start with this count. */
  rows?: string;
}

export interface Headline {
  name: string;
  rows: number;
  mean: Estimate;
  worst: { row: string; ratio: Estimate };
}

/** None from too few rows, or if a time was lost in its overhead: leaving that row out would flatter the rest. */
export function headlineOf(
  { name, engines, rows = "" }: Comparison,
  results: readonly RaceResult[],
): Headline | undefined {
  const ratios = results.flatMap(({ name: row, timings }) => {
    const [slower, faster] = engines.map((wanted) => timings.find(({ engine }) => engine === wanted));
    return row.startsWith(rows) && slower && faster ? [{ row, ratio: quotient(slower.ms, faster.ms) }] : [];
  });
  const [worst] = ratios.toSorted((a, b) => a.ratio.value - b.ratio.value);
  if (ratios.length < FEWEST_ROWS || worst.ratio.value === 0) return undefined;
  return { name, rows: ratios.length, mean: geometricMean(ratios.map(({ ratio }) => ratio)), worst };
}

export function formatHeadline({ name, rows, mean, worst }: Headline): string {
  return `${name}: ${formatRatio(mean)}, the geometric mean of ${rows} rows. Worst: ${formatRatio(worst.ratio)} (${worst.row}).`;
}
