// The search under a limit. It runs the passes that schedule.ts chooses, a slice at a time, so it can be stopped at any
// moment, and its best line only ever improves.

import type { Budget } from "./budget.js";
import { type Branch, type BranchNews, NO_NEWS } from "./proof.js";
import { afterPass, mayFinish, nextPass, nothingSoFar, type Pass, type SoFar } from "./schedule.js";
import type { Session } from "./session.js";
import { type Line, NO_LINE, type SearchState } from "./state.js";

export class AnytimeSearch implements SearchState {
  /** How the exact search of the branch last assigned is going. */
  news: BranchNews = NO_NEWS;
  /** These two describe the whole proof, which other threads may share, so the owner of the `Proof` sets them. */
  progress = 0;
  upperBound: number | undefined;
  private readonly session: Session;
  private readonly budget: Budget;
  private soFar: SoFar;
  private running: { pass: Pass; workBefore: number; msBefore: number } | undefined;
  private workPerMs = 0;
  private exactWork = 0;
  /**
   * The best line outside wasm. A pass may be working on a worse line, and only the session knows how far it has got.
   */
  private leader: Line;
  /** A tournament's other lines, which wait for their next pass. */
  private rivals: Line[];
  /** The branch that the exact passes are to work on, and the one that the session is in the middle of. */
  private branch: Branch | undefined;
  private begun: Branch | undefined;

  /** The session must have a line. */
  constructor(session: Session, budget: Budget, threadIndex = 0) {
    this.session = session;
    this.budget = budget;
    this.soFar = nothingSoFar(threadIndex, session.widestBeam, session.plan);
    this.leader = session.best;
    this.rivals = [this.leader];
  }

  get best(): Line {
    return this.session.worth >= this.leader.worth ? this.session.best : this.leader;
  }

  get worth(): number {
    return Math.max(this.leader.worth, this.session.worth);
  }

  get mayFinishProof(): boolean {
    return mayFinish(this.soFar);
  }

  get positions(): number {
    return this.session.positions;
  }

  get work(): number {
    return this.session.work;
  }

  /** Takes a line that another thread found, if it is better. */
  offer(line: Line): void {
    if (line.worth <= this.worth) return;
    this.leader = line;
    if (this.running?.pass.kind === "exact") this.session.adopt(line);
  }

  /**
   * Sets the branch for the exact passes. `proofWork` is the work that this thread is expected to spend on the whole
   * proof.
   */
  assign(branch: Branch | undefined, proofWork: number): void {
    if (branch && branch.id !== this.branch?.id) this.news = NO_NEWS;
    this.branch = branch;
    this.soFar.proofWork = branch ? proofWork : undefined;
  }

  runSlice(maxPositions: number): void {
    const { session, budget } = this;
    this.running ??= this.beginPass();
    const { pass, workBefore, msBefore } = this.running;
    if (pass.kind !== "exact" && !session.runPass(pass, maxPositions)) return;
    if (pass.kind === "exact" && this.branch) {
      this.searchBranch(this.branch, maxPositions);
      if (session.work < workBefore + pass.work) return;
    }
    const cost = session.work - workBefore;
    this.soFar = afterPass(this.soFar, pass, cost);
    this.running = undefined;
    this.soFar.boundWork = session.wasm.workToFirstBound?.();
    this.leader = this.best;
    if (pass.kind !== "exact" && pass.lines) this.rivals.push(session.best);
    if (Number.isFinite(budget.maxWork)) this.soFar.affordable = budget.maxWork - session.work;
    if (budget.isTimedAlone) {
      const { msLeft } = budget;
      if (pass.kind !== "exact" && msLeft < msBefore) this.workPerMs = cost / (msBefore - msLeft);
      // A coarse clock may not have ticked yet.
      if (this.workPerMs > 0) this.soFar.affordable = this.workPerMs * msLeft;
    }
  }

  private searchBranch(branch: Branch, maxPositions: number): void {
    const { session } = this;
    const workBefore = session.work;
    if (branch.id !== this.begun?.id) {
      this.leader = this.best;
      session.beginBranch(branch.prefix, branch.threshold);
      session.adopt(this.leader);
      this.begun = branch;
    }
    const isFinished = session.runExact(maxPositions);
    const { readiness } = session;
    this.exactWork += session.work - workBefore;
    this.news = {
      preparation: readiness < 1 && !isFinished ? this.exactWork / readiness : undefined,
      progress: isFinished ? 1 : session.progress,
      work: this.news.work + session.work - workBefore,
      state: isFinished ? "finished" : session.hasGivenUp ? "given-up" : "open",
      upperBound: session.boundOfPruned,
      firstBound: session.wasm.firstBound?.(),
    };
  }

  private beginPass(): NonNullable<AnytimeSearch["running"]> {
    const { session } = this;
    const pass = nextPass(this.soFar);
    const running = { pass, workBefore: session.work, msBefore: this.budget.msLeft };
    const lines = pass.kind !== "exact" && pass.lines;
    const line = lines ? this.takeRival(pass, lines) : this.leader;
    if (lines || line.worth !== session.worth) session.adopt(line);
    if (pass.kind !== "exact") session.beginPass(pass);
    return running;
  }

  /**
   * The line that a tournament's pass builds on: they take turns. Another thread's line joins only when one is left, or all
   * threads would soon work on the same line.
   */
  private takeRival({ kind }: Pass, lines: number): Line {
    if (lines === 1) this.rivals = [this.leader];
    else if (this.rivals.length > lines) this.rivals = this.rivals.sort((a, b) => b.worth - a.worth).slice(0, lines);
    return kind === "beam" ? NO_LINE : (this.rivals.shift() as Line);
  }
}
