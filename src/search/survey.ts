// Finds the best line for each of many openings, under one budget: every first move for a ranking, or every beginning
// of a player's line for a review. Each opening is searched as a problem of its own.

import type { Cell } from "../core/types.js";
import type { Budget } from "./budget.js";
import { replayLine } from "./cross-check.js";
import { runSearch } from "./driver.js";
import type { Played } from "./position.js";
import { playCells } from "./position.js";
import type { Appraisal, Outcome, Problem } from "./problem.js";
import type { Line, SearchState } from "./session.js";

/** The positions that each opening gets in the first round, and how that grows from round to round. */
const FIRST_QUOTA = 500;
const QUOTA_GROWTH = 3;

/** The first opening is the empty one, which is the whole problem. Each move is named by its first cell. */
export type Openings = readonly (readonly Cell[])[];

export function everyFirstMove({ start }: Problem): Openings {
  return [[], ...start.moves().map(({ row, col }) => [{ row, col }])];
}

export function everyBeginning({ start }: Problem, line: readonly Cell[]): Openings {
  const cells = playCells(start, line).moves.map(({ row, col }) => ({ row, col }));
  return Array.from({ length: cells.length + 1 }, (_, length) => cells.slice(0, length));
}

export function beginsWith(cells: readonly Cell[], opening: readonly Cell[]): boolean {
  return opening.every(({ row, col }, turn) => row === cells[turn]?.row && col === cells[turn].col);
}

/** What is known of each opening. A line counts for every opening that it begins with. */
export class Appraisals {
  readonly openings: Openings;
  readonly known: (Appraisal | undefined)[];

  constructor(openings: Openings) {
    this.openings = openings;
    this.known = openings.map(() => undefined);
  }

  /** `found` is the best that a search of one opening came to. */
  add(index: number, found: Appraisal): void {
    const { openings, known } = this;
    for (const [other, opening] of openings.entries()) {
      if (!beginsWith(found.line.cells, opening)) continue;
      // The best of all lines is also the best of those that go further along it.
      const optimal = found.optimal && opening.length >= openings[index].length;
      const gain = found.line.worth - (known[other]?.line.worth ?? Number.NEGATIVE_INFINITY);
      if (gain > 0 || (gain === 0 && optimal && (other === index || !known[other]?.optimal)))
        known[other] = { ...found, optimal };
    }
  }
}

/**
 * Searches the openings whose number leaves `seat` over when divided by `seats`. The rounds are the same whatever the
 * budget, which only cuts them short. Every opening gets a line, even with none.
 */
export class Survey implements SearchState {
  positions = 0;
  private readonly problem: Problem;
  private readonly budget: Budget;
  private readonly appraisals: Appraisals;
  private readonly own: number[];
  /** Where each opening leads. */
  private readonly ends: Map<number, Played> = new Map();

  constructor(problem: Problem, budget: Budget, openings: Openings, seat = 0, seats = 1) {
    this.problem = problem;
    this.budget = budget;
    this.appraisals = new Appraisals(openings);
    this.own = [...openings.keys()].filter((index) => index % seats === seat);
  }

  get best(): Line {
    return (this.appraisals.known[0] as Appraisal).line;
  }

  get progress(): number {
    return 1 - this.unproven().length / this.own.length;
  }

  run(startFrom: readonly Cell[]): Outcome {
    const { budget, appraisals } = this;
    budget.keepBackFor(() => this.search(0, 0, startFrom));
    // The longest come first, since their lines count for the shorter ones too.
    for (const index of this.own.toReversed()) if (!appraisals.known[index]) this.search(index, 0);
    let quota = budget.isFinite ? FIRST_QUOTA : Number.POSITIVE_INFINITY;
    for (; this.unproven().length > 0 && !budget.isSpent(this.positions); quota *= QUOTA_GROWTH) {
      const round = this.unproven();
      for (const index of round) {
        // The whole problem gets as much as half of the others together, since the result's own line comes from it.
        const share = index === 0 ? Math.ceil(round.length / 2) : 1;
        if (!appraisals.known[index]?.optimal && !budget.isSpent(this.positions)) this.search(index, quota * share);
      }
    }
    return { line: this.best, optimal: false, positions: this.positions, appraisals: appraisals.known };
  }

  /** The most promising first. */
  private unproven(): number[] {
    const known = this.appraisals.known as Appraisal[];
    return this.own
      .filter((index) => !known[index]?.optimal)
      .sort((a, b) => known[b]?.line.worth - known[a]?.line.worth);
  }

  private search(index: number, quota: number, startFrom?: readonly Cell[]): void {
    const { problem, budget, appraisals } = this;
    const { moves: opening, end } = this.endOf(index);
    const rest = index === 0 ? problem : problem.after(end);
    const known = appraisals.known[index];
    const positionsBefore = this.positions;
    const part = budget.part(Math.min(quota, Math.max(0, budget.maxPositions - this.positions)), (positions) => {
      this.positions = positionsBefore + positions;
      budget.reportIfDue(this);
    });
    const { line, optimal, positions } = runSearch(
      rest,
      part,
      startFrom ?? known?.line.cells.slice(opening.length) ?? [],
    );
    this.positions = positionsBefore + positions;
    const worth = line.worth + end.worth - rest.start.worth;
    if (known && worth <= known.line.worth && !optimal) return;

    const played = replayLine({ replay: (cells) => playCells(end, cells) }, { worth, cells: line.cells });
    const moves = [...opening, ...played.moves];
    const { rating } = played.end;
    appraisals.add(index, { line: { worth, cells: moves.map(({ row, col }) => ({ row, col })) }, rating, optimal });
    budget.reportIfDue(this);
  }

  private endOf(index: number): Played {
    const played = this.ends.get(index) ?? playCells(this.problem.start, this.appraisals.openings[index]);
    this.ends.set(index, played);
    return played;
  }
}
