// What the benchmark makes of its samples.

import { expect, test } from "vitest";
import { drawChart } from "../bench/chart.js";
import { formatDuration, formatRatio } from "../bench/figures.js";
import { headlineOf } from "../bench/headline.js";
import { measure } from "../bench/measure.js";
import { runSuites } from "../bench/run.js";
import { difference, estimateMedian, geometricMean, quotient } from "../bench/statistics.js";
import { raceTable } from "../bench/tables.js";
import { findingOfHeadline, formatVerdict } from "../bench/verdict.js";

const about = (value, marginPercent) => ({ value, marginPercent });
const EFFORT = { laps: 2, lapMs: 0 };

test.each([
  [4.4321, 0, "4.43× ±1%"],
  [4.4321, 9, "4.4× ±9%"],
  [4.4321, 40, "4× ±40%"],
  [4.4321, 400, "4× ±400%"],
  [412.3, 8, "410× ±8%"],
  [97_123, 12, "100,000× ±12%"],
  [0.7612, 5, "0.76× ±5%"],
  [23.45, undefined, "23× ±?"],
])("%d with a margin of %d per cent is shown as %s", (value, margin, shown) => {
  expect(formatRatio(about(value, margin))).toBe(shown);
});

test("a time has its unit, and the digits that its margin supports", () => {
  expect([about(0.3134, 2), about(13.13, 20), about(1390, 1)].map(formatDuration)).toEqual([
    "313 µs",
    "13 ms",
    "1.39 s",
  ]);
});

test("margins carry through arithmetic", () => {
  expect(estimateMedian([5])).toEqual({ value: 5 });
  expect(estimateMedian([10, 10, 13]).marginPercent).toBeGreaterThan(30);
  expect(estimateMedian([99, 100, 101, 100, 99, 101, 900]).marginPercent).toBeLessThan(2);
  expect(quotient(about(8, 3), about(2, 4))).toEqual(about(4, 5));
  expect(quotient(about(8, 3), about(2))).toEqual(about(4));
  expect(difference(about(4, 1), about(3, 1))).toEqual(about(1, 5));
  expect(difference(about(3, 1), about(4, 1))).toEqual(about(0));
  expect(geometricMean([about(1, 6), about(1, 8)])).toEqual(about(1, 5));
});

const rowOf = (name, ours, theirs) => ({
  name,
  timings: [
    { engine: "ours", ms: about(ours, 1) },
    { engine: "theirs", ms: about(theirs, 1) },
  ],
});

test("a headline needs three rows of its kind, and names the worst", () => {
  const comparison = { name: "gain", engines: ["theirs", "ours"], rows: "big" };
  const rows = [rowOf("small", 1, 1), rowOf("big a", 1, 8), rowOf("big b", 1, 2), rowOf("big c", 1, 4)];
  expect(headlineOf(comparison, rows.slice(0, 3))).toBeUndefined();
  expect(headlineOf(comparison, [...rows, rowOf("big, lost", 1, 0)])).toBeUndefined();
  expect(headlineOf(comparison, rows)).toMatchObject({
    rows: 3,
    mean: { value: expect.closeTo(4) },
    worst: { row: "big b" },
  });
});

test("a time lost in its start-up spoils neither table nor chart", () => {
  expect(raceTable([rowOf("row", 2, 0)])).toContain("lost in its start-up");
  expect(drawChart("title", [rowOf("row", 2, 0)])).not.toMatch(/NaN|Infinity/);
});

test("a call from text is never shown as quicker than its kernel", () => {
  const tableOf = (ms) => raceTable([{ name: "row", timings: [{ engine: "wasm", ms, kernelMs: about(5, 1) }] }]);
  expect(tableOf(about(4.9, 1))).toContain("≈ kernel");
  expect(tableOf(about(5.1, 1))).toContain("5.10 ms");
});

const loggingRace = (calls, label) => ({
  name: "row",
  contenders: () => [{ name: "wasm", works: [() => ({ score: calls.push(label) && 1 })] }],
});

test("a row from text takes turns with its kernel's row", async () => {
  const calls = [];
  const suites = [
    { name: "kernel", rows: [loggingRace(calls, "kernel")] },
    { name: "text", kernelSuite: "kernel", rows: [loggingRace(calls, "text")] },
  ];
  const timings = [];
  for await (const [, [row]] of runSuites(suites, EFFORT)) timings.push(row.timings[0]);
  // The check, the warm-up and two laps.
  expect(calls.filter((label, at) => label !== calls[at - 1]).join(" ")).toBe("kernel text ".repeat(4).trim());
  expect(timings[1].kernelMs).toBe(timings[0].ms);
});

test("a row that is timed once runs once, and has no margin", async () => {
  const calls = [];
  const { timings } = await measure({ ...loggingRace(calls, "once"), mostLaps: 1 }, EFFORT);
  expect(calls).toEqual(["once"]);
  expect(timings[0].ms.marginPercent).toBeUndefined();
});

test("a verdict gives the headlines, however wide their margins", () => {
  const [steady, busy] = [2, 106].map((margin) => ({ name: "wasm", mean: about(3.04, margin) }));
  expect(formatVerdict([findingOfHeadline("turns", steady)])).toBe("Verdict\n  wasm (turns): 3.04× ±2%");
  expect(formatVerdict([findingOfHeadline("turns", busy)])).toBe("Verdict\n  wasm (turns): 3× ±106%");
});
