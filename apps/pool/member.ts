// One thread's part in a search that the pool directs. It stays open from one task to the next, to keep its place in
// the schedule and its table of seen positions.

import { now } from "../../src/core/clock.js";
import type { Result } from "../../src/core/types.js";
import { AnytimeSearch } from "../../src/search/anytime.js";
import type { Budget } from "../../src/search/budget.js";
import { findFirstLine, runExact, runFirstBeam } from "../../src/search/driver.js";
import { MultiLineSearch } from "../../src/search/multi-line.js";
import type { Openings } from "../../src/search/openings.js";
import type { Problem } from "../../src/search/problem.js";
import type { Branch, BranchNews } from "../../src/search/proof.js";
import type { Prefix, Session } from "../../src/search/session.js";
import { budgetFor, checkStartFrom, searchLines } from "../../src/search/solve.js";
import { type Line, type Outcome, outcomeOf } from "../../src/search/state.js";
import { confirmWithReview } from "../games/review.js";

/** How long a thread searches before it trades lines with the others. A line of many moves takes longer to send. */
const TIME_SLICE_MS = 40;
const TIME_SLICE_MS_A_MOVE = 0.05;

export class Member {
  private readonly problem: Problem;
  private readonly budget: Budget;
  private readonly startedAt: number;
  private session: Session | undefined;
  private anytime: AnytimeSearch | undefined;
  /**
   * False once it works in time slices: each of those ends with an answer that tells its progress, so reports would
   * repeat it.
   */
  private isReporting = true;

  constructor(problem: Problem, startedAt: number, report: (outcome: Outcome) => void) {
    this.problem = problem;
    this.startedAt = startedAt;
    this.budget = budgetFor(problem, startedAt, {
      report: (state) => this.isReporting && report(outcomeOf(state, false)),
    });
  }

  /** The whole search, as it would run on any one thread. */
  runAlone(openings: Openings | undefined): Outcome {
    return searchLines(this.problem, this.budget, openings);
  }

  searchOpenings(openings: Openings, threadIndex: number, threadsAtWork: number): Outcome {
    return new MultiLineSearch(this.problem, this.budget, openings, threadIndex, threadsAtWork).run(
      checkStartFrom(this.problem),
    );
  }

  /** Finds a first line, and cuts the exact search into at least `wanted` branches if it has that many. */
  planBranches(wanted: number): Outcome & { prefixes: Prefix[] } {
    const session = this.open();
    if (session.isTrivial) return { ...outcomeOf(session, true), prefixes: [] };
    if (!this.budget.isFinite) runFirstBeam(this.problem, session, this.budget);
    return { ...outcomeOf(session, false), prefixes: session.listBranches(wanted) };
  }

  /** There is no line if none beats `toBeat`. Branches must come in the order of the plan. */
  searchBranch(prefix: Prefix, toBeat: number): Outcome {
    const session = this.open();
    session.beginBranch(prefix, toBeat);
    return outcomeOf(session, runExact(session, this.budget));
  }

  /** Follows the schedule for a while, or until its branch ends. `best` is the best line that any thread has found. */
  runTimeSlice(
    threadIndex: number,
    best: Line,
    branch: Branch | undefined,
    proofWork: number,
  ): Outcome & { news: BranchNews; mayFinishProof: boolean; isOutOfTime: boolean } {
    const { budget } = this;
    const search = this.anytime ?? new AnytimeSearch(this.open(), budget, threadIndex);
    const end = now() + Math.max(TIME_SLICE_MS, TIME_SLICE_MS_A_MOVE * best.cells.length);
    [this.anytime, this.isReporting] = [search, false];
    search.offer(best);
    search.assign(branch, proofWork);
    budget.run(search, (maxPositions) => {
      search.runSlice(maxPositions);
      return now() >= end || (branch !== undefined && search.news.state !== "open");
    });
    return {
      ...outcomeOf(search, false),
      news: search.news,
      mayFinishProof: search.mayFinishProof,
      isOutOfTime: budget.msLeft === 0,
    };
  }

  /** The leader is given the outcome of the whole search, and turns it into the result. */
  leave(openings?: Openings, outcome?: Outcome): Result | undefined {
    this.session?.close();
    return outcome && confirmWithReview(this.problem, openings, outcome, this.startedAt);
  }

  private open(): Session {
    if (this.session) return this.session;
    this.session = this.problem.openSession();
    findFirstLine(this.problem, this.session, this.budget, checkStartFrom(this.problem));
    return this.session;
  }
}
