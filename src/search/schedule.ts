// Chooses the next *pass* of a search under a limit. Beams take turns with the exact search, which gets most of the
// work only while it might finish. All costs are in the units of work of core/clock.ts.
//
// The tournament's numbers gave the best mean score on seeded random 15 × 15 boards of five colours. The rest were
// chosen by trial on random boards.

import { createRandom, type Random } from "../core/random.js";

const BEAM_GROWTH = 3;
/** The exact search gets this much work for each unit that the last beam took, if it may finish and if it will not. */
const FINISHING_SHARE = 8;
const UNFINISHABLE_SHARE = 0.05;
/** The first moves take by far the longest, so an early estimate of the whole search is this much too high at worst. */
const PESSIMISM = 30;
/** With no end in sight, the search expects to go on for this many times the work that it has done. */
const HORIZON = 4;
/** A last pass is planned to take this much of the time that is left. */
const SAFE_SHARE = 0.9;
/** A pass that searches on from part-way along the best line keeps up to this share of it. */
const MOST_KEPT = 0.7;

/** With no budget to say how long a tournament may take, each one ends at this many times the cost of all before it. */
const TOURNAMENT_GROWTH = 4;
/** A tournament finds this many lines until `ENTRY_SHARE` of its work is done, and has one left at `FINAL_SHARE`. */
const ENTRANTS = 6;
const ENTRY_SHARE = 0.2;
const FINAL_SHARE = 0.7;
/** Its beams' width goes by this power of its work, so that a longer one has both wider and more passes. */
const WIDTH_POWER = 0.65;
const WIDTH_FACTOR = 0.5;
/** Above 1, more of its passes begin early in a line, where they cost more and can change more. */
const EARLY_BIAS = 1.4;

/**
 * `widening` puts the work into one wide beam, which is best where the evaluation can be trusted. Where it cannot, a
 * `tournament` finds many lines with narrow beams, searches on from part-way along them, and drops the worst as it
 * goes.
 */
export type Plan = "widening" | "tournament";

export interface BeamPass {
  kind: "beam";
  width: number;
  /** How much of the best line it keeps, from 0 to below 1. */
  keptShare: number;
  /** For the game to vary its evaluation by. */
  seed: number;
  /** In a tournament: how many lines are still in it, and the place of the one that the pass builds on, if any. */
  entry?: { lines: number; place?: number };
}

export type Pass = BeamPass | { kind: "exact"; work: number };

/**
 * What the search has done so far. `maxPositions` is not here, so a larger count runs the same passes and then more.
 */
export interface SoFar {
  /** The number of this thread among those that share the search. */
  threadIndex: number;
  plan: Plan;
  widestBeam: number;
  last?: Pass["kind"];
  beams: number;
  /** The cost of the last beam. */
  beamCost: number;
  /** The widest beam that began at the start, and its cost for each unit of width. */
  width: number;
  costPerPlace: number;
  /** What this thread's part of the proof is expected to cost in all. Undefined while it has no branch to search. */
  proofWork?: number;
  totalCost: number;
  /** How much more work the budget should allow, where it may be planned for. */
  affordable?: number;
}

export function nothingSoFar(threadIndex: number, widestBeam: number, plan: Plan): SoFar {
  return {
    threadIndex,
    plan,
    widestBeam,
    beams: 0,
    beamCost: 0,
    width: 0,
    costPerPlace: 0,
    totalCost: 0,
  };
}

export function afterPass(before: SoFar, pass: Pass, cost: number): SoFar {
  const soFar = { ...before, last: pass.kind, totalCost: before.totalCost + cost };
  if (pass.kind === "exact") return soFar;
  const widening = pass.keptShare === 0 &&
    pass.width > soFar.width && { width: pass.width, costPerPlace: cost / pass.width };
  return { ...soFar, beams: soFar.beams + 1, beamCost: cost, ...widening };
}

export function nextPass(soFar: SoFar): Pass {
  const { last, threadIndex, beams, beamCost } = soFar;
  const mayFinishProof = mayFinish(soFar);
  if (last === "beam" && soFar.proofWork !== undefined) {
    return { kind: "exact", work: Math.ceil(beamCost * (mayFinishProof ? FINISHING_SHARE : UNFINISHABLE_SHARE)) };
  }
  const random = createRandom(beams * 1024 + threadIndex);
  const seed = random(2 ** 31);
  if (soFar.plan === "tournament") return { kind: "beam", seed, ...tournamentPass(soFar, random) };
  const width = beams === 0 ? 1 : widerBeam(soFar, mayFinishProof);
  if (width > soFar.width) return { kind: "beam", width, keptShare: 0, seed };

  // No wider beam fits in the memory or the time, so what is left goes to the best line's end.
  const keptShare = (MOST_KEPT * (1 + random(1000))) / 1000;
  const fitting = Math.floor(fittingWidth(soFar) / (1 - keptShare));
  return { kind: "beam", width: Math.max(1, Math.min(soFar.width, fitting)), keptShare, seed };
}

function tournamentPass(soFar: SoFar, random: Random): Omit<BeamPass, "kind" | "seed"> {
  const { beams, totalCost, affordable, costPerPlace, widestBeam } = soFar;
  if (beams === 0) return { width: 1, keptShare: 0, entry: { lines: ENTRANTS } };
  let begin = 0;
  let end = affordable === undefined ? 1 : totalCost + affordable;
  while (end <= totalCost && affordable === undefined) [begin, end] = [end, end * TOURNAMENT_GROWTH];
  const done = (totalCost - begin) / (end - begin);
  // Widths rise step by step, so that a good line, and any proof, comes early however long the time.
  const width = Math.min(WIDTH_FACTOR * ((end - begin) / costPerPlace) ** WIDTH_POWER, soFar.width * BEAM_GROWTH);
  const bounded = (wanted: number): number =>
    Math.max(1, Math.floor(Math.min(wanted, widestBeam, fittingWidth(soFar))));
  if (done < ENTRY_SHARE) return { width: bounded(width), keptShare: 0, entry: { lines: ENTRANTS } };

  const lines = Math.max(1, Math.floor(ENTRANTS ** ((FINAL_SHARE - done) / (FINAL_SHARE - ENTRY_SHARE))));
  const keptShare = MOST_KEPT * ((1 + random(1000)) / 1000) ** EARLY_BIAS;
  return { width: bounded(width / (1 - keptShare)), keptShare, entry: { lines, place: random(lines) } };
}

export function mayFinish({ proofWork, totalCost, affordable = totalCost * HORIZON }: SoFar): boolean {
  return proofWork !== undefined && proofWork <= PESSIMISM * affordable;
}

/** A pass that is cut short finds nothing, so where the end is known the last one is made as wide as will just fit. */
function widerBeam(soFar: SoFar, mayFinishProof: boolean): number {
  const fitting = fittingWidth(soFar);
  const isLast = fitting < soFar.width * BEAM_GROWTH * (1 + BEAM_GROWTH) && !mayFinishProof;
  return Math.floor(Math.min(soFar.widestBeam, fitting, isLast ? fitting : soFar.width * BEAM_GROWTH));
}

function fittingWidth({ costPerPlace, affordable = Number.POSITIVE_INFINITY }: SoFar): number {
  return (SAFE_SHARE * affordable) / costPerPlace;
}
