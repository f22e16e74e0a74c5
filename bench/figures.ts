// Numbers as the benchmark shows them: with no more digits than their margins support.

import { withCommas } from "../src/core/wording.js";
import type { Estimate } from "./statistics.js";

const MOST_DIGITS = 3;
const DIGITS_WITH_NO_MARGIN = 2;
/** The machine drifts by more than this, however well some laps agree. */
const LEAST_MARGIN_PERCENT = 1;

export function formatDuration({ value: ms, marginPercent }: Estimate): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${formatDigits({ value, marginPercent })} ${unit}`;
}

export function formatRatio(ratio: Estimate): string {
  return `${formatDigits(ratio)}× ${formatMargin(ratio)}`;
}

export function formatMargin({ marginPercent }: Estimate): string {
  return marginPercent === undefined ? "±?" : `±${Math.round(Math.max(marginPercent, LEAST_MARGIN_PERCENT))}%`;
}

/** The last digit shown is the first that the margin reaches. */
function formatDigits({ value, marginPercent }: Estimate): string {
  if (value === 0) return "0";
  const placeOf = (number: number): number => Math.floor(Math.log10(number));
  const supported =
    marginPercent === undefined
      ? DIGITS_WITH_NO_MARGIN
      : 1 + placeOf(value) - placeOf((value * Math.max(marginPercent, LEAST_MARGIN_PERCENT)) / 100);
  const digits = value.toPrecision(Math.max(1, Math.min(MOST_DIGITS, supported)));
  return Number(digits) >= 100 || digits.includes("e") ? withCommas(Number(digits)) : digits;
}
