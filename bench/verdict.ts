// What a run comes to, in a few lines.

import type { AnytimeRow } from "./anytime.js";
import { formatDuration, formatMargin, formatRatio } from "./figures.js";
import type { Headline } from "./headline.js";
import type { RaceResult } from "./measure.js";

/** A figure that the verdict gives. */
export interface Finding {
  name: string;
  text: string;
}

export function findingOfHeadline(suite: string, { name, mean }: Headline): Finding {
  return { name: `${name} (${suite})`, text: formatRatio(mean) };
}

export function findingOfRow(name: string, { name: row, timings: [{ ms }] }: RaceResult): Finding {
  return { name: `${name} (${row})`, text: `${formatDuration(ms)} ${formatMargin(ms)}` };
}

export function findingOfLimits(rows: readonly AnytimeRow[]): Finding {
  const overrun = Math.max(0, ...rows.map(({ overrunPercent }) => overrunPercent));
  return { name: "The most that a call ran over its time limit", text: `${overrun.toFixed(1)}%` };
}

export function formatVerdict(findings: readonly Finding[]): string {
  return ["Verdict", ...findings.map(({ name, text }) => `  ${name}: ${text}`)].join("\n");
}
