// One thread's share of a search that several work on. It stays open from one task to the next, for the schedule's
// place and the table of seen positions.

import { countWork, now } from "../core/clock.js";
import type { Result } from "../core/types.js";
import { AnytimeSearch } from "./anytime.js";
import { Budget } from "./budget.js";
import { findFirstLine, outcomeOf, runExact, runFirstBeam } from "./driver.js";
import type { Outcome, Problem } from "./problem.js";
import { type Line, type Prefix, type Session, SLICE_MS } from "./session.js";
import { checkStartFrom, confirmOutcome } from "./solve.js";
import type { Openings } from "./survey.js";
import { Survey } from "./survey.js";

/** How long a thread searches before it trades lines with the others. */
const STINT_MS = 40;

export class Share {
  private readonly problem: Problem;
  private readonly budget: Budget;
  private readonly startedAt: number;
  private session: Session | undefined;
  private anytime: AnytimeSearch | undefined;

  constructor(problem: Problem, startedAt: number, report: (outcome: Outcome) => void) {
    this.problem = problem;
    this.startedAt = startedAt;
    this.budget = new Budget(problem.options, startedAt, (line, { positions }) =>
      report({ line, positions, optimal: false }),
    );
  }

  /** Finds a first line, and cuts the exact search into at least `wanted` branches if it has that many. */
  planBranches(wanted: number): Outcome & { prefixes: Prefix[] } {
    const session = this.open();
    runFirstBeam(this.problem, session, this.budget);
    return { ...this.outcome(false), prefixes: session.listBranches(wanted) };
  }

  /** There is no line if none beats `toBeat`. Branches must come in the order of the plan. */
  searchBranch(prefix: Prefix, toBeat: number): Outcome {
    const session = this.open();
    session.beginBranch(prefix, toBeat);
    return this.outcome(runExact(session, this.budget));
  }

  /** Follows the schedule for a while, from one seat. `best` is the best line that any thread has found. */
  runStint(seat: number, best: Line): Outcome & { isOutOfTime: boolean } {
    const session = this.open();
    const { budget } = this;
    const end = now() + STINT_MS;
    let optimal = session.isTrivial;
    if (!optimal) {
      this.anytime ??= new AnytimeSearch(session, budget, seat);
      this.anytime.offer(best);
      while (!optimal && budget.msLeft > 0 && now() < end) {
        optimal = this.anytime.runSlice(Number.POSITIVE_INFINITY);
        countWork(SLICE_MS);
      }
    }
    return { ...this.outcome(optimal), isOutOfTime: budget.msLeft === 0 };
  }

  survey(openings: Openings, seat: number, seats: number): Outcome {
    return new Survey(this.problem, this.budget, openings, seat, seats).run(checkStartFrom(this.problem));
  }

  /** The leader is given the outcome of the whole search, and turns it into the result. */
  leave(outcome?: Outcome): Result | undefined {
    this.session?.close();
    return outcome && confirmOutcome(this.problem, outcome, this.startedAt);
  }

  private open(): Session {
    if (this.session) return this.session;
    this.session = this.problem.openSession();
    findFirstLine(this.problem, this.session, this.budget, checkStartFrom(this.problem));
    return this.session;
  }

  private outcome(optimal: boolean): Outcome {
    return outcomeOf(this.anytime ?? this.open(), optimal);
  }
}
