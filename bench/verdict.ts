// What a run comes to, in a few lines.

import type { AnytimeRow } from "./anytime.js";
import { formatDuration, formatMargin, formatRatio } from "./figures.js";
import type { Headline } from "./headline.js";
import type { RaceResult } from "./measure.js";
import { type Estimate, isSteady } from "./statistics.js";

/** A figure that the verdict gives. */
export interface Finding {
  name: string;
  text: string;
  estimate?: Estimate;
}

export function findingOfHeadline(suite: string, { name, mean }: Headline): Finding {
  return { name: `${name} (${suite})`, text: formatRatio(mean), estimate: mean };
}

export function findingOfRow(name: string, { name: row, timings: [{ ms }] }: RaceResult): Finding {
  return { name: `${name} (${row})`, text: `${formatDuration(ms)} ${formatMargin(ms)}`, estimate: ms };
}

export function findingOfLimits(rows: readonly AnytimeRow[]): Finding {
  const overrun = Math.max(0, ...rows.map(({ overrunPercent }) => overrunPercent));
  return { name: "The most that a call ran over its time limit", text: `${overrun.toFixed(1)}%` };
}

/** What makes one figure unsteady may have skewed the rest, so then it gives none. */
export function formatVerdict(findings: readonly Finding[]): string {
  const unsteady = findings.find(({ estimate }) => estimate && !isSteady(estimate));
  if (unsteady) {
    const margin = formatMargin(unsteady.estimate as Estimate);
    return `No verdict: the machine was too busy, or the run too short. "${unsteady.name}" has a margin of ${margin}.`;
  }
  if (findings.length === 0) return "No verdict: these rows have no headline figure.";
  return ["Verdict", ...findings.map(({ name, text }) => `  ${name}: ${text}`)].join("\n");
}
