// Times rows: checks the answers, and then lets the contenders take turns under tinybench.

import { Bench } from "tinybench";
import { messageOf } from "../src/core/errors.js";
import { difference, type Estimate, estimateMedian, mean, quotient } from "./statistics.js";

export interface Answer {
  score: number;
  positions?: number;
}

export type Work = () => Answer | Promise<Answer>;

export interface Contender {
  name: string;
  /** Contenders with the same pruning must search the same number of positions. */
  pruning?: string;
  /** One piece of work for each board. Passing over several keeps the branch predictor from learning one. */
  works: Work[];
  /** For a baseline that solves nothing, or a search that a limit cuts short. */
  isUnchecked?: boolean;
  /** The contender from whose time this one's is taken off. */
  isOverheadOf?: string;
}

export interface Race {
  name: string;
  contenders(): Contender[];
  /** For a slow row. With 1, the pass that checks the answers is the only one. */
  mostLaps?: number;
}

export interface Timing {
  engine: string;
  /** The median for one board. */
  ms: Estimate;
  positions?: number;
  /** Its time over the first contender's; none for the first, or for an overhead. */
  ratio?: Estimate;
  /** For a call from text: the time of the same engine's kernel, in the same laps. */
  kernelMs?: Estimate;
}

export interface RaceResult {
  name: string;
  timings: Timing[];
}

export interface Effort {
  /** Each contender is timed this many times in turn, so that a slow spell of the machine falls on all. */
  laps: number;
  lapMs: number;
  /** Two laps' worth by default. */
  warmUpMs?: number;
  /** For a clock that is too coarse for samples of the usual length. */
  sampleMs?: number;
}

/**
 * A pass this long needs no warming up: the check counts as one lap, and it is timed in only a few more. So few
 * laps give a wide margin even on an idle machine, so the rows of the verdict must take less.
 */
const SLOW_PASS_MS = 2500;
const SLOW_LAPS = 3;

export const FULL: Effort = { laps: 7, lapMs: 60 };
export const QUICK: Effort = { laps: 3, lapMs: 15 };

/** A sample repeats its pass until it takes this long, unless a coarse clock needs more. */
const SAMPLE_MS = 2;

interface Entry extends Contender {
  answers: Answer[];
  /** The laps that it takes part in. Lap 0 is the warm-up. */
  laps: number[];
  /** Passes in a sample. */
  repeats: number;
  sample(repeats: number): Promise<void>;
  /** For one board, from each lap. */
  medians: number[];
}

export async function measure(race: Race, effort: Effort): Promise<RaceResult> {
  return (await measureTogether([race], effort))[0];
}

/** The races share their laps, so that their times can be compared though the machine's speed drifts. */
export async function measureTogether(races: readonly Race[], effort: Effort): Promise<RaceResult[]> {
  const fields: Entry[][] = [];
  for (const race of races) fields.push(await enterAll(race, effort));
  for (let lap = 0; lap <= effort.laps; lap++) {
    for (const entry of fields.flat().filter(({ laps }) => laps.includes(lap))) {
      const time = lap === 0 ? (effort.warmUpMs ?? 2 * effort.lapMs) : effort.lapMs;
      const ms = await timeRound(entry, time, effort.sampleMs ?? SAMPLE_MS);
      if (lap > 0) entry.medians.push(ms);
    }
  }
  return races.map(({ name }, index) => ({ name, timings: timingsOf(fields[index]) }));
}

async function enterAll({ name, contenders, mostLaps }: Race, { laps }: Effort): Promise<Entry[]> {
  try {
    const entries: Entry[] = [];
    for (const contender of contenders()) entries.push(await enter(contender, laps, mostLaps));
    checkAnswers(entries);
    return entries;
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`, { cause: error });
  }
}

/** Gets a contender's answers, and learns from that how to time it. */
async function enter(contender: Contender, laps: number, mostLaps: number = laps): Promise<Entry> {
  const pass = (): ReturnType<Work>[] => contender.works.map((work) => work());
  const start = performance.now();
  const first = pass();
  const answers = await Promise.all(first);
  const firstMs = performance.now() - start;
  const isAsync = first[0] instanceof Promise;
  const sample = async (repeats: number): Promise<void> => {
    for (let count = 0; count < repeats; count++) {
      if (isAsync) await Promise.all(pass());
      else pass();
    }
  };
  const entry = { ...contender, answers, repeats: 1, sample };
  const wanted = Math.min(laps, mostLaps);
  const isSlow = mostLaps === 1 || (!isAsync && firstMs > SLOW_PASS_MS);
  return isSlow
    ? { ...entry, laps: spreadOver(laps, Math.min(wanted, SLOW_LAPS) - 1), medians: [firstMs / answers.length] }
    : { ...entry, laps: [0, ...spreadOver(laps, wanted)], medians: [] };
}

function spreadOver(laps: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.ceil(((index + 1) * laps) / count));
}

/** Gives the median for one board. */
async function timeRound(entry: Entry, time: number, sampleMs: number): Promise<number> {
  const { name, repeats, works } = entry;
  const bench = new Bench({ time, iterations: 1, throws: true, warmup: false });
  const [{ result }] = await bench.add(name, () => entry.sample(repeats), { async: true }).run();
  if (result.state !== "completed") throw new Error(`${name} was not timed`);
  entry.repeats = Math.ceil((sampleMs * repeats) / result.latency.mean);
  return result.latency.p50 / repeats / works.length;
}

function checkAnswers(entries: readonly Entry[]): void {
  const checked = entries.filter(({ isUnchecked }) => !isUnchecked);
  for (const one of checked) {
    const twin = checked.find((other) => other.pruning !== undefined && other.pruning === one.pruning) ?? one;
    for (const [board, { score, positions }] of one.answers.entries()) {
      const expected = checked[0].answers[board].score;
      if (score !== expected) throw new Error(`${one.name} answers ${score}, and ${checked[0].name} ${expected}`);
      const searched = twin.answers[board].positions;
      if (positions !== searched)
        throw new Error(`${one.name} searches ${positions} positions, and ${twin.name} ${searched}`);
    }
  }
}

function timingsOf(entries: readonly Entry[]): Timing[] {
  const times = entries.map(({ name, medians }) => {
    const overhead = entries.find(({ isOverheadOf }) => isOverheadOf === name);
    return overhead ? difference(estimateMedian(medians), estimateMedian(overhead.medians)) : estimateMedian(medians);
  });
  return entries.map(({ name, answers, isOverheadOf }, index) => ({
    engine: name,
    ms: times[index],
    positions: Math.round(mean(answers.map(({ positions = 0 }) => positions))) || undefined,
    ratio: index > 0 && !isOverheadOf ? quotient(times[index], times[0]) : undefined,
  }));
}
