// Which cases a run tries, and by when. The seed decides the cases, and the clock only which of them are left out.

import { createRandom, type Random } from "../../src/core/random.js";

export const DEFAULT_CASES = 6000;

interface Stage {
  /** The fraction of all cases that are in this stage. */
  share: number;
  growth: readonly [least: number, most: number];
  /**
   * A ramp grows case by case, and a slow solution skips some so as to reach its top. In other stages the sizes are mixed,
   * and it runs as many as there is time for.
   */
  isRamp?: boolean;
  endsAtMs: number;
}

/** Most mistakes show on some small board, and those are cheap. The worst cases that follow bring a run to about 20 s. */
const STAGES: readonly Stage[] = [
  { share: 0.02, growth: [0, 0.5], endsAtMs: 8000, isRamp: true },
  { share: 0.63, growth: [0.15, 0.6], endsAtMs: 8000 },
  { share: 0.32, growth: [0.55, 0.8], endsAtMs: 13_000 },
  { share: 0.03, growth: [0.75, 1], endsAtMs: 16_000, isRamp: true },
];
/** Nothing is skipped before this. */
const UNHURRIED_MS = 5000;

export interface PlannedCase {
  index: number;
  growth: number;
  /** Each case has its own generator, so that skipping one changes no other. */
  random: Random;
  /** The case is skipped if the run has already taken this long. */
  dueAtMs: number;
}

export function* plan(seed: number, total: number): Generator<PlannedCase> {
  const seeds = createRandom(seed);
  let [index, shareSoFar, startsAtMs] = [0, 0, UNHURRIED_MS];
  for (const { share, growth, endsAtMs, isRamp } of STAGES) {
    shareSoFar += share;
    const end = Math.min(total, Math.ceil(shareSoFar * total));
    for (const first = index; index < end; index++) {
      const random = createRandom(seeds(2 ** 32));
      const place = isRamp ? (index - first) / (end - first) : random(1000) / 1000;
      const dueAtMs = isRamp ? between([startsAtMs, endsAtMs], place) : endsAtMs;
      yield { index, growth: between(growth, place), random, dueAtMs };
    }
    startsAtMs = endsAtMs;
  }
}

function between([from, to]: Stage["growth"], place: number): number {
  return from + (to - from) * place;
}
