// The plan for a game whose evaluation cannot foresee how a line will end. Narrow beams find several lines. Later passes
// anneal them, and the worst drop out until one is left.
//
// The numbers gave the best mean score on seeded random 15 × 15 boards of five colours.

import type { Random } from "../core/random.js";
import { BEAM_GROWTH, fittingWidth, type LinePass, type SoFar } from "./schedule.js";

/** With no budget to say how long a tournament may take, each one ends at this many times the cost of all before it. */
const TOURNAMENT_GROWTH = 4;
/** It keeps the best `ENTRANTS` lines until `ENTRY_SHARE` of its work is done, and has one left at `FINAL_SHARE`. */
const ENTRANTS = 12;
const ENTRY_SHARE = 0.35;
const FINAL_SHARE = 0.85;
/** Of its work, for one pass of annealing. */
const ANNEALING_SHARE = 0.07;
/** The first passes of annealing are hotter, to change a line's plan, and the last cooler, to finish it. */
const FIRST_HEAT = 1.4;
const LAST_HEAT = 0.7;
/** Its beams' width goes by this power of its work, so that a longer one has both wider and more beams. */
const WIDTH_POWER = 0.65;
const WIDTH_FACTOR = 0.35;

export function tournament(soFar: SoFar, random: Random): LinePass {
  const { linePasses, totalCost, affordable, costPerPlace, widestBeam } = soFar;
  const beam = { kind: "beam", width: 1, keptShare: 0, seed: random(2 ** 31), entry: { lines: ENTRANTS } } as const;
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
  const lines = Math.max(1, Math.floor(ENTRANTS ** ((FINAL_SHARE - done) / (FINAL_SHARE - ENTRY_SHARE))));
  const work = Math.max(1, Math.ceil(Math.min(ANNEALING_SHARE * (end - begin), end - totalCost)));
  const heat = LAST_HEAT + ((FIRST_HEAT - LAST_HEAT) * Math.max(0, 1 - done)) / (1 - ENTRY_SHARE);
  return { kind: "annealing", work, heat, seed: beam.seed, entry: { lines, place: random(lines) } };
}
