// The openings that a multi-line search covers, the best line known after each, and the ranking made of them.
// An *opening* is the first moves of a line.

import type { Choice } from "../core/types.js";
import { nameOf } from "./game.js";
import type { RankedMove } from "./options.js";
import type { Finding } from "./state.js";

/**
 * An earlier opening, `parent`, and one more move, named by its first cell. Opening 0 has no move: it is the whole
 * problem.
 */
export interface Opening {
  parent: number;
  cell: Choice;
}

/** The openings from 1 up: every first move for a ranking, or every beginning of a player's line for a review. */
export interface Openings {
  purpose: "ranking" | "review";
  list: readonly Opening[];
  /** What searches before this one found. */
  known?: readonly Finding[];
}

export type Appraisal = NonNullable<Finding["found"]>;

/**
 * The best line for each opening. A line counts for every opening that it begins with: 1,2 3,4 for both "1,2" and "1,2
 * 3,4".
 */
export class Appraisals {
  /** Whether the best line for each opening is proven. */
  readonly isProven: boolean[] = [];
  /** The last sweep that searched each opening. */
  readonly lastSweep: number[] = [];
  private readonly numbers: Map<string, number>;
  /** For each opening, the best line that each sweep found. */
  private readonly bySweep: Map<number, Appraisal>[];
  private readonly ownProofs: Appraisal[] = [];

  constructor({ list, known = [] }: Openings, findings: readonly Finding[] = []) {
    this.numbers = new Map(list.map(({ parent, cell }, index) => [keyOf(parent, cell), index + 1]));
    this.bySweep = Array.from({ length: list.length + 1 }, () => new Map());
    for (const finding of [...known, ...findings]) this.add(finding);
  }

  add({ opening, sweep, found, optimal }: Finding): void {
    if (Number.isFinite(sweep)) this.lastSweep[opening] = Math.max(sweep, this.lastSweep[opening] ?? sweep);
    if (!found) return;
    if (optimal) this.ownProofs[opening] = found;
    for (let index: number | undefined = 0, turn = 0; index !== undefined; turn++) {
      const known = this.bySweep[index].get(sweep);
      if (!known || found.line.worth > known.line.worth) this.bySweep[index].set(sweep, found);
      // A proven line is also the best for every longer opening along it.
      if (optimal && index >= opening) this.isProven[index] = true;
      index = turn < found.line.cells.length ? this.numbers.get(keyOf(index, found.line.cells[turn])) : undefined;
    }
  }

  /** The best line among those that the sweeps up to this one found. A tie goes to the line that proved the opening. */
  bestFor(opening: number, lastSweep: number = Number.POSITIVE_INFINITY): Appraisal | undefined {
    let best = Number.isFinite(lastSweep) ? undefined : this.ownProofs[opening];
    for (const [sweep, found] of this.bySweep[opening]) {
      if (sweep <= lastSweep && (!best || found.line.worth > best.line.worth)) best = found;
    }
    return best;
  }
}

function keyOf(parent: number, cell: Choice): string {
  return `${parent} ${nameOf(cell)}`;
}

/** Every first move, best first. A tie goes to the result's own move, and then to reading order. */
export function rankingOf({ list }: Openings, appraisals: Appraisals): RankedMove[] {
  const whole = (appraisals.bestFor(0) as Appraisal).line;
  const entries = list.map(({ cell }, index) => {
    const found = appraisals.bestFor(index + 1);
    const worth = found?.line.worth ?? -Number.MAX_VALUE;
    const optimal = Boolean(appraisals.isProven[index + 1] || (appraisals.isProven[0] && worth === whole.worth));
    const isOwn = Number(whole.cells.length > 0 && nameOf(cell) === nameOf(whole.cells[0]));
    return { worth, isOwn, entry: { ...cell, ...(found?.rating ?? { score: null }), optimal } };
  });
  return entries.sort((a, b) => b.worth - a.worth || b.isOwn - a.isOwn).map(({ entry }) => entry);
}

/** The whole problem is proven by its own search, or by those of all its first moves. */
export function isWholeProven({ purpose, list }: Openings, { isProven }: Appraisals): boolean {
  return isProven[0] || (purpose === "ranking" && list.every((_, index) => isProven[index + 1]));
}
