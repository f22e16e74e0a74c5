// Follows the schedule, one slice at a time, so that it can be stopped anywhere and only ever gets better.

import type { Budget } from "./budget.js";
import { afterPass, type BeamPass, nextPass, nothingSoFar, type Pass, type SoFar } from "./schedule.js";
import { type Line, NO_LINE, type SearchState, type Session } from "./session.js";

export class AnytimeSearch implements SearchState {
  private readonly session: Session;
  private readonly budget: Budget;
  private soFar: SoFar;
  private running: { pass: Pass; positionsBefore: number; msBefore: number } | undefined;
  private positionsPerMs = 0;
  /** The best line but for the session's own, which a pass may be building from a worse one. */
  private leader: Line;
  /** The lines of a tournament, but for the one that the session has. */
  private rivals: Line[];

  /** The session must have a line. */
  constructor(session: Session, budget: Budget, seat = 0) {
    this.session = session;
    this.budget = budget;
    this.soFar = nothingSoFar(seat, session.widestBeam, session.plan);
    this.leader = session.best;
    this.rivals = [this.leader];
    session.beginExact();
  }

  get best(): Line {
    const { best } = this.session;
    return best.worth >= this.leader.worth ? best : this.leader;
  }

  get positions(): number {
    return this.session.positions;
  }

  get progress(): number {
    return this.session.progress;
  }

  /** A line from another thread. */
  offer(line: Line): void {
    if (line.worth > this.leader.worth) this.leader = line;
  }

  /** Returns whether the best line is proven. */
  runSlice(maxPositions: number): boolean {
    const { session, budget } = this;
    this.running ??= this.beginPass();
    const { pass, positionsBefore, msBefore } = this.running;
    if (pass.kind === "exact") {
      const end = positionsBefore + pass.positions;
      if (session.runExact(Math.min(end, maxPositions))) return true;
      if (session.positions < end) return false;
    } else if (!session.runBeam(maxPositions)) {
      return false;
    }
    const cost = session.positions - positionsBefore;
    this.soFar = afterPass(this.soFar, pass, cost, session.progress);
    this.running = undefined;
    this.leader = this.best;
    if (pass.kind === "beam" && pass.entry) this.rivals.push(session.best);
    if (budget.isTimedAlone) {
      const { msLeft } = budget;
      if (pass.kind === "beam" && msLeft < msBefore) this.positionsPerMs = cost / (msBefore - msLeft);
      // A coarse clock may not have ticked yet.
      if (this.positionsPerMs > 0) this.soFar.affordable = this.positionsPerMs * msLeft;
    }
    return false;
  }

  private beginPass(): NonNullable<AnytimeSearch["running"]> {
    const { session } = this;
    const pass = nextPass(this.soFar);
    const running = { pass, positionsBefore: session.positions, msBefore: this.budget.msLeft };
    const line = pass.kind === "beam" && pass.entry ? this.takeRival(pass.entry) : this.leader;
    if (line.worth !== session.best.worth || session.plan === "tournament") session.adopt(line);
    if (pass.kind === "beam") session.beginBeam(pass);
    return running;
  }

  /** Another thread's line joins only for the final, or every thread would soon be on the same one. */
  private takeRival({ lines, place }: NonNullable<BeamPass["entry"]>): Line {
    this.rivals = lines === 1 ? [this.leader] : this.rivals.sort((a, b) => b.worth - a.worth).slice(0, lines);
    return place === undefined ? NO_LINE : this.rivals.splice(place % this.rivals.length, 1)[0];
  }
}
