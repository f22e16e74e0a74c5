// Measures suites, in order.

import { type Effort, measureTogether, type Race, type RaceResult, type Timing } from "./measure.js";
import type { Suite } from "./suite.js";

/** A suite's first row meets code that V8 has yet to optimise, so it warms up for this many laps' time. */
const FIRST_WARM_UP_LAPS = 10;

/** A row from text is timed in the same laps as its kernel's row, since the machine drifts by more than they differ. */
export async function* runSuites(suites: readonly Suite[], effort: Effort): AsyncGenerator<[Suite, RaceResult[]]> {
  const measured = new Map<Race, RaceResult>();
  for (const suite of suites) {
    const textRows = suites.find(({ kernelSuite }) => kernelSuite === suite.name)?.rows;
    const results: RaceResult[] = [];
    for (const race of suite.rows) {
      const twin = textRows?.find(({ name }) => name === race.name);
      const warmUpMs = race === suite.rows[0] ? FIRST_WARM_UP_LAPS * effort.lapMs : undefined;
      const early = measured.get(race);
      const [result, fromText] = early
        ? [early]
        : await measureTogether(twin ? [race, twin] : [race], { ...effort, warmUpMs });
      if (twin) measured.set(twin, withKernelTimes(fromText, result));
      results.push(result);
    }
    yield [suite, results];
  }
}

function withKernelTimes({ name, timings }: RaceResult, kernel: RaceResult): RaceResult {
  const kernelOf = (wanted: string): Timing | undefined => kernel.timings.find(({ engine }) => engine === wanted);
  return { name, timings: timings.map((timing) => ({ ...timing, kernelMs: kernelOf(timing.engine)?.ms })) };
}
