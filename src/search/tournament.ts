// The plan for a game whose evaluation cannot foresee how a line will end. Narrow beams find several lines. Then comes
// successive halving: each *stage* anneals every line that is still in, and the worse half drops out, until one is left.
//
// The numbers gave the best mean score on seeded random 15 × 15 boards of five colours.

import type { Random } from "../core/random.js";
import { BEAM_GROWTH, fittingWidth, type LinePass, type SoFar } from "./schedule.js";

/** With no budget to say how long a tournament may take, each one ends at this many times the cost of all before it. */
const TOURNAMENT_GROWTH = 4;
/** Beams get `ENTRY_SHARE` of its work, and their best lines enter. The stages share the rest equally. */
const ENTRY_SHARE = 0.25;
const ENTRANTS = 16;
const STAGES = 5;
/** The first passes of annealing are hotter, to change a line's plan, and the last cooler, to finish it. */
const FIRST_HEAT = 1.4;
const LAST_HEAT = 0.7;
/** Its beams' width goes by this power of its work, so that a longer one has both wider and more beams. */
const WIDTH_POWER = 0.65;
const WIDTH_FACTOR = 0.35;

export function tournament(soFar: SoFar, random: Random): LinePass {
  const { linePasses, totalCost, affordable, costPerPlace, widestBeam } = soFar;
  const beam = { kind: "beam", width: 1, keptShare: 0, seed: random(2 ** 31), lines: ENTRANTS } as const;
  if (linePasses === 0) return beam;
  let begin = 0;
  let end = affordable === undefined ? 1 : totalCost + affordable;
  while (end <= totalCost && affordable === undefined) [begin, end] = [end, end * TOURNAMENT_GROWTH];
  const done = (totalCost - begin) / (end - begin);
  if (done < ENTRY_SHARE) {
    // Widths rise step by step, so that a good line, and any proof, comes early however long the time.
    const width = Math.min(WIDTH_FACTOR * ((end - begin) / costPerPlace) ** WIDTH_POWER, soFar.width * BEAM_GROWTH);
    return { ...beam, width: Math.max(1, Math.floor(Math.min(width, widestBeam, fittingWidth(soFar)))) };
  }
  const annealed = Math.min(1, (done - ENTRY_SHARE) / (1 - ENTRY_SHARE));
  const lines = Math.max(1, ENTRANTS >> Math.floor(annealed * STAGES));
  const share = (1 - ENTRY_SHARE) / STAGES / Math.max(2, lines);
  const work = Math.max(1, Math.ceil(Math.min(share * (end - begin), end - totalCost)));
  return { kind: "annealing", work, heat: FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * annealed, seed: beam.seed, lines };
}
