// Figures with their margins.

export interface Estimate {
  value: number;
  /** Half the width of the 95% confidence interval, as a percentage of the value. One sample gives none. */
  marginPercent?: number;
}

/** Student's t at 95%, for two samples and up. */
const T_VALUES: readonly number[] = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];
/** For normal noise: the standard deviation over the median deviation, and a median's error over a mean's. */
const DEVIATION_SCALE = 1.4826;
const MEDIAN_ERROR = 1.2533;
/** One slow lap does not move the median deviation, but among fewer samples it is too often near zero. */
const FEWEST_FOR_MEDIAN_DEVIATION = 5;

export function estimateMedian(samples: readonly number[]): Estimate {
  const value = median(samples);
  if (samples.length < 2) return { value };
  const deviations = samples.map((sample) => Math.abs(sample - value));
  const spread =
    samples.length >= FEWEST_FOR_MEDIAN_DEVIATION
      ? DEVIATION_SCALE * median(deviations)
      : Math.hypot(...deviations) / Math.sqrt(samples.length - 1);
  const t = T_VALUES[Math.min(samples.length - 2, T_VALUES.length - 1)];
  return { value, marginPercent: (100 * t * MEDIAN_ERROR * spread) / Math.sqrt(samples.length) / value };
}

export function quotient(over: Estimate, under: Estimate): Estimate {
  return { value: over.value / under.value, marginPercent: combine([over, under], () => 1) };
}

/** Zero, with no margin, if nothing is left. */
export function difference(whole: Estimate, part: Estimate): Estimate {
  const value = whole.value - part.value;
  return value > 0 ? { value, marginPercent: combine([whole, part], (term) => term.value / value) } : { value: 0 };
}

export function geometricMean(terms: readonly Estimate[]): Estimate {
  const value = Math.exp(mean(terms.map((term) => Math.log(term.value))));
  return { value, marginPercent: combine(terms, () => 1 / terms.length) };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Independent errors add as squares. */
function combine(terms: readonly Estimate[], weightOf: (term: Estimate) => number): number | undefined {
  const margin = Math.hypot(...terms.map((term) => weightOf(term) * (term.marginPercent ?? Number.NaN)));
  return Number.isNaN(margin) ? undefined : margin;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
