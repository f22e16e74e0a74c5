// Multi-line search (MultiPV): the best line after each of many openings, under one budget. Each opening is searched as
// a problem of its own. A *sweep* gives every unproven opening the same quota of work, and each sweep triples it.

import { endSlice, MOVE_WORK, TILE_WORK, WORK_PER_MS } from "../core/clock.js";
import { countTiles } from "../core/columns.js";
import type { AnyMove, Choice } from "../core/types.js";
import type { Budget } from "./budget.js";
import { replayLine } from "./cross-check.js";
import { keepBackForCheck, runSearch } from "./driver.js";
import { choiceOf, type GamePosition, playCells } from "./game.js";
import { type Appraisal, Appraisals, type Openings } from "./openings.js";
import type { Problem } from "./problem.js";
import { type Finding, type Line, type Outcome, outcomeOf, type SearchState } from "./state.js";

/** Sweep 0 is greedy play. Each opening gets this much work in sweep 1, and three times as much in each that follows. */
const FIRST_QUOTA = 2000;
const QUOTA_GROWTH = 3;
/** However low `maxPositions` is, sweep 0 gets this much work, which gives every move of a usual board a line. */
const GREEDY_WORK: number = 1000 * WORK_PER_MS;
/** What it takes to load any puzzle into wasm, beside its tiles. */
const SESSION_WORK = 3000;
/** Every position of a line with thousands of waiting rows would fill the heap, so only this many are kept. */
const KEPT_POSITIONS = 256;
/** Stands for the sweep of a search that had more or less than an equal quota. */
const UNEVEN: number = Number.POSITIVE_INFINITY;

/** Threads take every n-th opening each. `maxPositions` does not change the sweeps, and only cuts them short. */
export class MultiLineSearch implements SearchState {
  positions = 0;
  work = 0;
  upperBound: number | undefined;
  readonly findings: Finding[] = [];
  private readonly problem: Problem;
  private readonly budget: Budget;
  private readonly openings: Openings;
  private readonly appraisals: Appraisals;
  private readonly own: number[];
  /** The positions that some of the openings lead to. */
  private readonly ends: Map<number, GamePosition>;

  constructor(problem: Problem, budget: Budget, openings: Openings, threadIndex = 0, threadCount = 1) {
    this.problem = problem;
    this.budget = budget;
    this.openings = openings;
    this.appraisals = new Appraisals(openings);
    this.own = [0, ...openings.list.map((_, index) => index + 1)].filter(
      (index) => index % threadCount === threadIndex,
    );
    this.ends = new Map([[0, problem.start]]);
  }

  get best(): Line {
    return (this.appraisals.bestFor(0) as Appraisal).line;
  }

  get progress(): number {
    return this.own.filter((index) => this.appraisals.isProven[index]).length / this.own.length;
  }

  run(startFrom: readonly Choice[]): Outcome {
    const { budget, appraisals, openings } = this;
    // The player's own line is a first line for every one of its beginnings.
    if (openings.purpose === "review") this.search(openings.list.length, 0, 0);
    this.search(0, UNEVEN, 0, startFrom);
    keepBackForCheck(this.problem, budget, this);
    const isCutOff = (): boolean =>
      budget.isSpent({ positions: this.work < GREEDY_WORK ? -1 : this.positions, work: this.work });
    if (budget.isFinite) for (const index of this.unproven()) if (!isCutOff()) this.search(index, 0, 0);
    for (let sweep = 1; this.unproven().length > 0 && !budget.isSpent(this); sweep++) {
      const quota = budget.isFinite ? FIRST_QUOTA * QUOTA_GROWTH ** (sweep - 1) : Number.POSITIVE_INFINITY;
      const due = this.unproven();
      // The result's own line comes from opening 0, so that gets half as much again as all the others together.
      if (due.includes(0)) this.search(0, UNEVEN, quota * Math.ceil(due.length / 2));
      for (const index of due)
        if (!appraisals.isProven[index] && !budget.isSpent(this)) this.search(index, sweep, quota);
      if (!budget.isFinite) break;
    }
    return outcomeOf(this, false);
  }

  /**
   * The openings that are still to be searched. A ranking takes the best first. A review takes the longest first, since
   * their lines count for the shorter ones too.
   */
  private unproven(): number[] {
    const { appraisals } = this;
    const due = this.own.filter((index) => !appraisals.isProven[index]);
    if (this.openings.purpose === "review") return due.reverse();
    const worths = new Map(due.map((index) => [index, appraisals.bestFor(index)?.line.worth ?? -Number.MAX_VALUE]));
    return due.sort((a, b) => (worths.get(b) as number) - (worths.get(a) as number));
  }

  private search(opening: number, sweep: number, quota: number, startFrom?: readonly Choice[]): void {
    const { problem, budget, appraisals } = this;
    const isRanking = this.openings.purpose === "ranking";
    // Only a review compares opening 0 with another. A ranking has searched it already, with a larger quota.
    if (isRanking && opening === 0 && sweep !== UNEVEN) return;
    const [cells, end] = [this.cellsOf(opening), this.endOf(opening)];
    const rest = opening === 0 ? problem : problem.after(end);
    const known = appraisals.bestFor(opening, isRanking ? UNEVEN : sweep);
    const { positions, work } = this;
    const maxPositions = Math.max(0, budget.maxPositions - positions);
    const hear = (part: SearchState): void => {
      [this.positions, this.work] = [positions + part.positions, work + part.work];
    };
    const part = budget.part({ maxPositions, maxWork: Math.min(quota, budget.maxWork - work) }, (state) => {
      hear(state);
      budget.reportIfDue(this);
    });
    const outcome = runSearch(rest, part, startFrom ?? known?.line.cells.slice(cells.length) ?? []);
    hear(outcome);
    if (opening === 0)
      this.upperBound = Math.min(...[this, outcome].map(({ upperBound }) => upperBound ?? Number.POSITIVE_INFINITY));
    this.spend(SESSION_WORK + TILE_WORK * countTiles(end.board));

    const { optimal, best } = outcome;
    const isCutShort = quota > 0 && !optimal && outcome.work < quota;
    // A larger `maxPositions` must never lower an entry. But with more positions, this unfinished search might drop its
    // line for one with another first move, and the first move's entry would fall. So the line is not used.
    if (isCutShort && opening === 0 && outcome.positions >= maxPositions) return;
    const worth = best.worth + end.worth - rest.start.worth;
    const isNews = optimal || !known || worth > known.line.worth;
    const found = isNews ? this.appraise(cells, end, { worth, cells: best.cells }) : undefined;
    const finding = { opening, sweep: isCutShort ? UNEVEN : sweep, found, optimal };
    this.findings.push(finding);
    appraisals.add(finding);
    budget.reportIfDue(this);
  }

  /** Replays `rest` from `end`, where the opening's `cells` lead, and joins the two into one line. */
  private appraise(cells: readonly Choice[], end: GamePosition, rest: Line): Appraisal {
    const played = replayLine({ replay: (moves) => playCells(end, moves) }, rest);
    this.spend(MOVE_WORK * played.moves.length);
    const line = { worth: rest.worth, cells: [...cells, ...played.moves.map(choiceOf)] };
    return { line, rating: played.end.rating };
  }

  private spend(work: number): void {
    this.work += work;
    endSlice(work / WORK_PER_MS);
  }

  private cellsOf(opening: number): Choice[] {
    const { list } = this.openings;
    const cells: Choice[] = [];
    for (let index = opening; index > 0; index = list[index - 1].parent) cells.push(list[index - 1].cell);
    return cells.reverse();
  }

  private endOf(opening: number): GamePosition {
    const { ends, openings } = this;
    const unplayed: number[] = [];
    let from = opening;
    for (; !ends.has(from); from = openings.list[from - 1].parent) unplayed.push(from);
    let end = ends.get(from) as GamePosition;
    for (const index of unplayed.reverse()) {
      end = end.play(end.moveAt(openings.list[index - 1].cell) as AnyMove);
      if (index % Math.ceil(openings.list.length / KEPT_POSITIONS) === 0) ends.set(index, end);
    }
    this.spend(MOVE_WORK * unplayed.length);
    return end;
  }
}
