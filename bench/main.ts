import { writeFileSync } from "node:fs";
import { messageOf } from "../src/core/errors.js";
import { describe } from "../src/core/wording.js";
import { type AnytimeRow, measureScores, type ScoreSuite } from "./anytime.js";
import { drawChart } from "./chart.js";
import { type Flags, parseFlags, USAGE } from "./flags.js";
import { FEWEST_ROWS, formatHeadline, type Headline, headlineOf } from "./headline.js";
import { FULL, QUICK, type RaceResult } from "./measure.js";
import { planRun } from "./plan.js";
import { findProvenance, formatProvenance } from "./provenance.js";
import { runSuites } from "./run.js";
import { listRows, select } from "./selection.js";
import type { Suite } from "./suite.js";
import { ANYTIME_LEGEND, anytimeTable, RACE_LEGEND, raceTable } from "./tables.js";
import { type Finding, findingOfHeadline, findingOfLimits, findingOfRow, formatVerdict } from "./verdict.js";

type Show = (text: string) => void;
type Report = Record<string, { rows: RaceResult[] | AnytimeRow[]; headlines?: Headline[] }>;

async function main(): Promise<void> {
  const flags = parseFlags(process.argv.slice(2));
  if (flags.help) return console.log(USAGE);
  const { filter, seed, quick = false, peer, boards } = flags;
  const plan = await planRun(flags);
  const matches = listRows([...plan.timed, ...plan.scored], filter);
  if (matches.length === 0) throw new Error(`no row matches ${describe(filter)}; --list names them`);
  if (flags.list) return console.log(matches.join("\n"));

  const [timed, scored] = [select(plan.timed, filter), select(plan.scored, filter)];
  if (timed.length + scored.length === 0) throw new Error(`only slow rows match:\n${matches.join("\n")}`);
  if (flags.chart && !timed.some(({ comparisons }) => comparisons))
    throw new Error("--chart: none of these suites has a headline to draw");

  const show = flags.json ? console.error : console.log;
  const provenance = findProvenance(".");
  show(`${formatProvenance(provenance)}${quick ? " A quick run: its figures are rough." : ""}`);
  const findings: Finding[] = [];
  const times = await reportTimes(timed, flags, show, findings);
  const results = { ...times, ...(await reportScores(scored, show, findings)) };
  if (findings.length > 0) show(`\n${formatVerdict(findings)}`);
  if (flags.json)
    console.log(JSON.stringify({ ...provenance, seed, isQuick: quick, against: plan.against, peer, boards, results }));
}

async function reportTimes(
  suites: readonly Suite[],
  { quick, chart }: Flags,
  show: Show,
  findings: Finding[],
): Promise<Report> {
  const report: Report = {};
  const charted = suites.find(({ comparisons }) => comparisons);
  if (suites.length > 0) show(`\n${RACE_LEGEND}`);
  for await (const [suite, rows] of runSuites(suites, quick ? QUICK : FULL)) {
    const { name, title, legend, comparisons = [] } = suite;
    const headlines = comparisons.flatMap((comparison) => headlineOf(comparison, rows) ?? []);
    report[name] = { rows, headlines };
    findings.push(
      ...headlines.map((headline) => findingOfHeadline(name, headline)),
      ...(suite.verdict ? [findingOfRow(suite.verdict, rows[0])] : []),
    );
    show(`\n${name}: ${title}\n${legend ? `${legend}\n` : ""}\n${raceTable(rows)}`);
    if (headlines.length > 0) show(`\n${headlines.map(formatHeadline).join("\n")}`);
    else if (comparisons.length > 0) show(`\nNo headline: it needs ${FEWEST_ROWS} full-size rows, and a time in each.`);
    if (chart && suite === charted) writeFileSync(chart, drawChart(title, rows));
  }
  return report;
}

async function reportScores(suites: readonly ScoreSuite[], show: Show, findings: Finding[]): Promise<Report> {
  const report: Report = {};
  if (suites.length > 0) show(`\n${ANYTIME_LEGEND}`);
  for (const suite of suites) {
    const rows: AnytimeRow[] = [];
    for (const row of suite.rows) rows.push(await measureScores(row));
    report[suite.name] = { rows };
    show(`\n${suite.name}: ${suite.title}\n\n${anytimeTable(rows)}`);
  }
  if (suites.length > 0)
    findings.push(findingOfLimits(Object.values(report).flatMap(({ rows }) => rows as AnytimeRow[])));
  return report;
}

main().catch((error: unknown) => {
  console.error(`bench: ${messageOf(error)}`);
  process.exitCode = 1;
});
