// Results as Markdown, which reads well enough on a terminal too.

import { withCommas } from "../src/core/wording.js";
import type { AnytimeRow, Rating } from "./anytime.js";
import { formatDuration, formatMargin, formatRatio } from "./figures.js";
import type { RaceResult, Timing } from "./measure.js";

export const RACE_LEGEND = `The columns of a row solve the same boards in turn, and their answers are compared first.
  A time       is the median for one board, ± its 95% margin. "±?" means that it was timed once.
  (A ratio)    is how many times as long as the first column that is, ± its own margin.
  "≈ kernel"   stands for a time from text that came out below its kernel's in the same laps: noise hid the reading.
  "positions"  are those searched for one board, in the order of the columns.
Margins cover the noise of this run, not other boards or another day. Digits that a margin does not support are left out.`;

export const ANYTIME_LEGEND = `The next tables measure the score that a time limit buys. Scores and positions are means for one board.
  "greedy play"   always takes the move that scores most.
  "left"          counts the tiles still on the board at the end.
  "proven"        counts the boards whose answer is known to be the best.
  "longest call"  is how far over (+) or under (-) the limit the slowest board was.`;

export function raceTable(results: readonly RaceResult[]): string {
  const engines = [...new Set(results.flatMap(({ timings }) => timings.map(({ engine }) => engine)))];
  const hasPositions = results.some(({ timings }) => timings.some(({ positions }) => positions));
  const rows = results.map(({ name, timings }) => [
    name,
    ...engines.map((engine) => formatTiming(timings.find((each) => each.engine === engine))),
    ...(hasPositions ? [timings.flatMap(({ positions }) => (positions ? withCommas(positions) : [])).join(" / ")] : []),
  ]);
  return table(["", ...engines, ...(hasPositions ? ["positions"] : [])], rows);
}

function formatTiming(timing: Timing | undefined): string {
  if (!timing) return "";
  const { ms, ratio, kernelMs } = timing;
  if (ms.value === 0) return "lost in its start-up";
  const time = kernelMs && ms.value < kernelMs.value ? "≈ kernel" : `${formatDuration(ms)} ${formatMargin(ms)}`;
  return ratio ? `${time} (${formatRatio(ratio)})` : time;
}

export function anytimeTable(rows: readonly AnytimeRow[]): string {
  const rival = rows[0]?.rival?.name ?? "greedy play";
  return table(
    ["", "mean score", rival, "proven", "positions", "longest call against the limit"],
    rows.map((row) => [
      row.name,
      formatRating(row.searched),
      formatRating(row.rival ?? row.greedy),
      `${row.proven} of ${row.boards}`,
      withCommas(Number(row.positions.toPrecision(3))),
      `${row.overrunPercent > 0 ? "+" : ""}${row.overrunPercent.toFixed(1)}%`,
    ]),
  );
}

function formatRating({ score, tilesLeft }: Rating): string {
  return `${score.toFixed(1)}${tilesLeft ? ` (${tilesLeft.toFixed(1)} left)` : ""}`;
}

function table(heading: string[], rows: string[][]): string {
  const widths = heading.map((title, col) => Math.max(3, title.length, ...rows.map((row) => row[col].length)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, col) => (col === 0 ? cell.padEnd(widths[col]) : cell.padStart(widths[col]))).join(" | ")} |`;
  const rule = widths.map((width, col) => "-".repeat(width - 1) + (col === 0 ? "-" : ":"));
  return [heading, rule, ...rows].map(line).join("\n");
}
