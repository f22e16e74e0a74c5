// Chooses the next *pass* of a search under a limit. Beams take turns with the exact search, which gets most of the
// work only while it might finish. All costs are in the units of work of core/clock.ts.
//
// The numbers were chosen by trial on random boards.

import { createRandom, type Random } from "../core/random.js";

export const BEAM_GROWTH = 3;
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

/** Chooses a pass that looks for a better line. A game's session says which plan suits it. */
export type Plan = (soFar: SoFar, random: Random) => LinePass;

interface Seeded {
  /** For the game to vary the pass by. */
  seed: number;
  /** In a tournament: how many lines are still in it. */
  lines?: number;
}

export interface BeamPass extends Seeded {
  kind: "beam";
  width: number;
  /** How much of the best line it keeps, from 0 to below 1. */
  keptShare: number;
}

export interface AnnealingPass extends Seeded {
  kind: "annealing";
  work: number;
  /** A factor on the game's usual temperatures. */
  heat: number;
}

export type LinePass = BeamPass | AnnealingPass;

export type Pass = LinePass | { kind: "exact"; work: number };

/**
 * What the search has done so far. `maxPositions` is not here, so a larger count runs the same passes and then more.
 */
export interface SoFar {
  /** The number of this thread among those that share the search. */
  threadIndex: number;
  plan: Plan;
  widestBeam: number;
  last?: Pass["kind"];
  /** The passes that were not exact, and the cost of the last. */
  linePasses: number;
  lineCost: number;
  /** The widest beam that began at the start, and its cost for each unit of width. */
  width: number;
  costPerPlace: number;
  /** What this thread's part of the proof is expected to cost in all. Undefined while it has no branch to search. */
  proofWork?: number;
  /** What it still needs to give a first bound, which is worth having even where no proof will come. */
  boundWork?: number;
  totalCost: number;
  /** How much more work the budget should allow, where it may be planned for. */
  affordable?: number;
}

export function nothingSoFar(threadIndex: number, widestBeam: number, plan: Plan): SoFar {
  return {
    threadIndex,
    plan,
    widestBeam,
    linePasses: 0,
    lineCost: 0,
    width: 0,
    costPerPlace: 0,
    totalCost: 0,
  };
}

export function afterPass(before: SoFar, pass: Pass, cost: number): SoFar {
  const soFar = { ...before, last: pass.kind, totalCost: before.totalCost + cost };
  if (pass.kind === "exact") return soFar;
  const widest = pass.kind === "beam" &&
    pass.keptShare === 0 &&
    pass.width > soFar.width && { width: pass.width, costPerPlace: cost / pass.width };
  return { ...soFar, linePasses: soFar.linePasses + 1, lineCost: cost, ...widest };
}

export function nextPass(soFar: SoFar): Pass {
  const { last, threadIndex, linePasses, lineCost } = soFar;
  if (last !== undefined && last !== "exact" && soFar.proofWork !== undefined)
    return { kind: "exact", work: Math.ceil(lineCost * (mayFinish(soFar) ? FINISHING_SHARE : UNFINISHABLE_SHARE)) };
  return soFar.plan(soFar, createRandom(linePasses * 1024 + threadIndex));
}

/** Puts the work into one wide beam, which is best where the evaluation can be trusted. */
export function widening(soFar: SoFar, random: Random): BeamPass {
  const seed = random(2 ** 31);
  const width = soFar.linePasses === 0 ? 1 : widerBeam(soFar);
  if (width > soFar.width) return { kind: "beam", width, keptShare: 0, seed };

  // No wider beam fits in the memory or the time, so what is left goes to the best line's end.
  const keptShare = (MOST_KEPT * (1 + random(1000))) / 1000;
  const fitting = Math.floor(fittingWidth(soFar) / (1 - keptShare));
  return { kind: "beam", width: Math.max(1, Math.min(soFar.width, fitting)), keptShare, seed };
}

export function mayFinish(soFar: SoFar): boolean {
  const { proofWork = Number.POSITIVE_INFINITY, boundWork = proofWork, affordable = soFar.totalCost * HORIZON } = soFar;
  return Math.min(proofWork / PESSIMISM, boundWork) <= affordable;
}

/** A pass that is cut short finds nothing, so where the end is known the last one is made as wide as will just fit. */
function widerBeam(soFar: SoFar): number {
  const fitting = fittingWidth(soFar);
  const isLast = fitting < soFar.width * BEAM_GROWTH * (1 + BEAM_GROWTH) && !mayFinish(soFar);
  return Math.floor(Math.min(soFar.widestBeam, fitting, isLast ? fitting : soFar.width * BEAM_GROWTH));
}

export function fittingWidth({ costPerPlace, affordable = Number.POSITIVE_INFINITY }: SoFar): number {
  return (SAFE_SHARE * affordable) / costPerPlace;
}
