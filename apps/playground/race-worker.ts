// Runs one of the benchmark's suites off the page's thread.

import { portableSuites } from "../../bench/games/index.js";
import type { Contender, Effort, RaceResult } from "../../bench/measure.js";
import { measure } from "../../bench/measure.js";
import { REFERENCE } from "../../bench/suite.js";
import { messageOf } from "../../src/core/errors.js";

export interface RaceRequest {
  suite: string;
  hasReference: boolean;
}

export type RaceReply = { result: RaceResult; left: number } | { error: string };

const LAPS = 5;
const LEAST_LAP_MS = 20;
/** A browser's clock moves in ticks of 0.1 or 1 ms. With this many to a sample, one tick is within the least margin shown. */
const TICKS_IN_SAMPLE = 100;
/** A clock that hides more than this would make the race take minutes. */
const LONGEST_TICK_MS = 2;

const reply = (message: RaceReply): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<RaceRequest>) => {
  const suites = portableSuites({ seed: 1, isQuick: true, hasSlowReference: true });
  const races = suites.find(({ name }) => name === data.suite)?.rows ?? [];
  try {
    const effort = effortOnThisClock();
    for (const [index, race] of races.entries()) {
      const contenders = (): Contender[] =>
        race.contenders().filter(({ name }) => data.hasReference || name !== REFERENCE);
      reply({
        result: await measure({ ...race, contenders }, effort),
        left: races.length - index - 1,
      });
    }
  } catch (error) {
    reply({ error: messageOf(error) });
  }
});

function effortOnThisClock(): Effort {
  const tickMs = Math.min(...Array.from({ length: 5 }, timeOneTick));
  if (tickMs > LONGEST_TICK_MS) throw new Error(`this browser's clock moves only every ${Math.round(tickMs)} ms`);
  const sampleMs = Math.max(2, TICKS_IN_SAMPLE * tickMs);
  return { laps: LAPS, lapMs: Math.max(LEAST_LAP_MS, sampleMs / 2), sampleMs };
}

function timeOneTick(): number {
  const start = performance.now();
  let time = start;
  while (time === start) time = performance.now();
  return time - start;
}
